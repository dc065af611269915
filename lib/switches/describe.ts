import { formatDate } from '@/lib/shared/dates';
import { describePlace } from '@/lib/shared/grid';
import { capitalise, plural } from '@/lib/shared/words';
import { classicName } from './board-link';
import type { Game } from './game';
import type { Puzzle } from './puzzle';
import { type Board, type Shape, starsFor } from './rules';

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
  if (states === 3) return wrap ? 'Dark, half, lit. Opposite edges join.' : 'A press steps lights: dark, half, lit.';
  return wrap ? 'Opposite edges are neighbours.' : 'Turn every light on.';
}

export function describePuzzle({ start, daily, level }: Puzzle): string {
  if (daily) return `Daily · ${formatDate(daily, { day: 'numeric', month: 'short', year: 'numeric' })}`;
  if (level) return `Level ${level}`;
  return capitalise(classicName(start) ?? describeShape(start));
}

/** Tells the score, and nothing of how it was reached. */
export function shareText({ puzzle, moves, attempt }: Game, par: number): string {
  const verdict = attempt.helped ? 'with help' : '⭐'.repeat(starsFor(moves.length, par));
  return `Switches · ${describePuzzle(puzzle)}\n${plural(moves.length, 'press', 'presses')}, par ${par} ${verdict}`;
}

/** For a puzzle that the sender has not won. */
export function challengeText(puzzle: Puzzle, par: number): string {
  return `Switches · ${describePuzzle(puzzle)}\nCan you light this board in ${par}?`;
}
