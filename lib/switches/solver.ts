import { formatBoardQuery } from './board-link';
import { add, type Counts, dot, listCells, pack } from './counts';
import { eliminate } from './elimination';
import type { Board } from './rules';

/** How many steps each light is short of lit. No quiet pattern or weight looks at a hole's. */
export const shortfall = ({ lights, states }: Board): Counts => pack(lights.map((light) => states - 1 - light));

/** Presses never change q·lights for a quiet pattern q, so each such sum must already be the goal's. */
export function isSolvable(board: Board): boolean {
  const needed = shortfall(board);
  return eliminate(board).quiet.every((pattern) => dot(pattern, needed, board.states) === 0);
}

/** For a board that is solvable. Presses commute, so a solution is a count for each cell. */
export function anySolution(board: Board): Counts {
  const needed = shortfall(board);
  const counts = board.lights.map(() => 0);
  for (const { cell, weights } of eliminate(board).pivots) counts[cell] = dot(weights, needed, board.states);
  return pack(counts);
}

/**
 * The fewest presses that light a playable board, in reading order; undefined if none do. Any two solutions differ
 * by a quiet pattern, so trying them all finds the shortest.
 */
export function shortestSolution(board: Board): number[] | undefined {
  return isSolvable(board) ? listCells(lightest(anySolution(board), eliminate(board).quiet, board.states)) : undefined;
}

/** Undefined for a board that cannot be solved. */
export const parOf = (board: Board): number | undefined => shortestSolution(board)?.length;

/**
 * For a board that is known to be solvable, as a puzzle's start and every board played from it are. An impossible board
 * here is a bug, so this throws. Carrying on with no presses would record a win at par 0.
 */
export function requireSolution(board: Board): number[] {
  const solution = shortestSolution(board);
  if (!solution) throw new Error(`The board ${formatBoardQuery(board)} was taken to be solvable, but has no solution.`);
  return solution;
}

export const requirePar = (board: Board): number => requireSolution(board).length;

/**
 * The sum of `counts` and some multiples of the patterns whose total is least. It walks through every such sum in
 * Gray-code order: step n adds the pattern whose number is that of n's trailing zeros in base `states`.
 */
export function lightest(counts: Counts, patterns: readonly Counts[], states: number): Counts {
  const current = counts.slice();
  const best = counts.slice();
  const digits = new Uint8Array(patterns.length);
  let bestTotal = listCells(counts).length;
  for (let step = 1, steps = states ** patterns.length; step < steps; step++) {
    let index = 0;
    while (++digits[index] === states) digits[index++] = 0;
    const total = add(current, patterns[index], states);
    if (total < bestTotal) {
      bestTotal = total;
      best.set(current);
    }
  }
  return best;
}
