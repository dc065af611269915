import { formatDate } from '@/lib/shared/dates';
import { describePosition } from '@/lib/shared/grid';
import { capitalise, plural } from '@/lib/shared/words';
import { classicName } from './board-link';
import type { Puzzle } from './puzzle';
import type { Board, PressShape, Shape } from './rules';

export function describeLight({ states }: Shape, light: number): string {
  if (light === 0) return 'dark';
  return light === states - 1 ? 'lit' : 'half lit';
}

export const describeState = (board: Board, cell: number): string =>
  board.holes.includes(cell) ? 'hole' : describeLight(board, board.lights[cell]);

export const describeCell = (board: Board, cell: number): string =>
  `${describePosition(board, cell)}, ${describeState(board, cell)}`;

/** Tells somebody who cannot see the board where an arrow key will step over a hole, or be stopped by one. */
export function describeHolesBeside({ columns, holes }: Shape, cell: number): string | undefined {
  const column = cell % columns;
  const beside = {
    above: cell - columns,
    left: column > 0 ? cell - 1 : -1,
    right: column < columns - 1 ? cell + 1 : -1,
    below: cell + columns,
  };
  const ways = Object.entries(beside).flatMap(([way, other]) => (holes.includes(other) ? way : []));
  return ways.length > 0 ? `Hole ${ways.join(', ')}` : undefined;
}

export function describeShape({ rows, columns, press, holes, wrap, states }: Shape): string {
  return [
    `${rows}×${columns}`,
    press !== 'plus' && press,
    holes.length > 0 && plural(holes.length, 'hole'),
    wrap && 'wrapped',
    states === 3 && 'three states',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeStars(stars: number | undefined): string {
  if (stars === undefined) return 'not solved';
  return stars === 0 ? 'solved with help' : `${stars} of 3 stars`;
}

export function describePuzzle({ start, daily, level }: Puzzle): string {
  if (daily) return `Daily · ${formatDate(daily, { day: 'numeric', month: 'short', year: 'numeric' })}`;
  if (level) return `Level ${level}`;
  return capitalise(classicName(start) ?? describeShape(start));
}

const AFFECTED_LIGHTS: Record<PressShape, string> = {
  plus: 'its neighbours',
  diagonal: 'those at its corners',
  king: 'all eight around it',
  knight: 'those a knight’s move away',
};

export function describeRule({ press, holes, wrap, states }: Shape): string {
  const affected = `a light and ${AFFECTED_LIGHTS[press]}`;
  return [
    states === 3 ? `A press steps ${affected}: dark, half, lit.` : `A press flips ${affected}.`,
    wrap && 'Opposite edges join.',
    // Left out beside a longer rule, where the smallest phone has no room for it.
    holes.length > 0 && !wrap && states === 2 && 'Holes have no light.',
  ]
    .filter(Boolean)
    .join(' ');
}
