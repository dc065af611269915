import { formatDate } from '@/lib/shared/dates';
import { describePlace } from '@/lib/shared/grid';
import { capitalise } from '@/lib/shared/words';
import { classicName } from './board-link';
import type { Puzzle } from './puzzle';
import type { Board, Shape } from './rules';

export function describeLight({ states }: Shape, light: number): string {
  if (light === 0) return 'dark';
  return light === states - 1 ? 'lit' : 'half lit';
}

export function describeCell(board: Board, cell: number): string {
  return `${describePlace(board, cell)}, ${describeLight(board, board.lights[cell])}`;
}

export function describeShape({ rows, columns, wrap, states }: Shape): string {
  return [`${rows}×${columns}`, wrap && 'wrapped', states === 3 && 'three states'].filter(Boolean).join(' · ');
}

export function describeRule({ wrap, states }: Shape): string {
  const press =
    states === 3
      ? 'A press steps a light and its neighbours: dark, half, lit.'
      : 'A press flips a light and its neighbours.';
  return wrap ? `${press} Opposite edges join.` : press;
}

export function describePuzzle({ start, daily, level }: Puzzle): string {
  if (daily) return `Daily · ${formatDate(daily, { day: 'numeric', month: 'short', year: 'numeric' })}`;
  if (level) return `Level ${level}`;
  return capitalise(classicName(start) ?? describeShape(start));
}
