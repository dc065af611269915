import { dot, eliminate } from './elimination';
import { lightest } from './lightest';
import type { Board } from './rules';

/** How many steps each light is short of lit. */
export const shortfall = ({ lights, states }: Board): number[] => lights.map((light) => states - 1 - light);

/** Presses never change q·lights for a quiet pattern q, so each such sum must already be the goal's. */
export function isSolvable(board: Board): boolean {
  const needed = shortfall(board);
  return eliminate(board).quiet.every((pattern) => dot(pattern, needed, board.states) === 0);
}

/**
 * The fewest presses that light the board, in reading order; undefined if none do. Presses commute, so a solution
 * is a count for each cell, and any two solutions differ by a quiet pattern: trying them all finds the shortest.
 */
export function shortestSolution(board: Board): number[] | undefined {
  if (!isSolvable(board)) return undefined;
  const { pivots, quiet } = eliminate(board);
  const needed = shortfall(board);
  const counts = new Uint8Array(needed.length);
  for (const { cell, weights } of pivots) counts[cell] = dot(weights, needed, board.states);
  return cellsOf(lightest(counts, quiet, board.states));
}

/** Lists each cell as many times as its count. */
export function cellsOf(counts: Iterable<number>): number[] {
  return [...counts].flatMap((count, cell) => Array<number>(count).fill(cell));
}

export const parOf = (board: Board): number | undefined => shortestSolution(board)?.length;
