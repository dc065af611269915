// Finds a board's shortest solution. A quiet pattern is a set of presses that together change no light, so adding one
// to a solution gives another solution. `docs/mathematics.md` explains the method.
import { formatBoardQuery } from './board-link';
import { add, type Counts, dot, listCells, pack } from './counts';
import { eliminate } from './elimination';
import type { Board } from './rules';

/**
 * How many steps each light needs to become lit. A hole gets a count too, which does no harm, because every quiet
 * pattern and every pivot's weights are 0 there.
 */
export const shortfall = ({ lights, states }: Board): Counts => pack(lights.map((light) => states - 1 - light));

/**
 * Take the sum of the lights, each weighted by its count in a quiet pattern. No press changes that sum, modulo the
 * number of states. So a board is solvable exactly when, for every quiet pattern, the sum is already the goal's.
 */
export function isSolvable(board: Board): boolean {
  const needed = shortfall(board);
  return eliminate(board).quiet.every((pattern) => dot(pattern, needed, board.states) === 0);
}

/**
 * Returns one solution, which may not be the shortest, of a board that must be solvable. The order of presses makes no
 * difference, so a solution is just a count of presses for each cell.
 */
export function anySolution(board: Board): Counts {
  const needed = shortfall(board);
  const counts = board.lights.map(() => 0);
  for (const { cell, weights } of eliminate(board).pivots) counts[cell] = dot(weights, needed, board.states);
  return pack(counts);
}

/**
 * Returns the fewest presses that light a playable board, in reading order, or undefined if none do. Any two solutions
 * differ by a quiet pattern, so adding every quiet pattern to one solution finds the shortest.
 */
export function shortestSolution(board: Board): number[] | undefined {
  if (!isSolvable(board)) return undefined;
  const shortest = minimiseExhaustively(anySolution(board), eliminate(board).quiet, board.states);
  return listCells(shortest);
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
 * Adds every combination of the patterns to `counts`, and returns the sum that has the fewest presses.
 *
 * It visits the combinations in Gray-code order, so that each takes only one addition. `digits` holds the number of the
 * step in base `states`, and the pattern to add is the one at the digit where the carry stops.
 */
export function minimiseExhaustively(counts: Counts, patterns: readonly Counts[], states: number): Counts {
  const current = counts.slice();
  const best = counts.slice();
  const digits = new Uint8Array(patterns.length);
  let bestTotal = listCells(counts).length;
  for (let step = 1, steps = states ** patterns.length; step < steps; step++) {
    let index = 0;
    while (++digits[index] === states) {
      digits[index] = 0;
      index++;
    }
    const total = add(current, patterns[index], states);
    if (total < bestTotal) {
      bestTotal = total;
      best.set(current);
    }
  }
  return best;
}
