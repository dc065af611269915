// Finds a board's shortest solution. A quiet pattern is a set of presses that together change no light, so adding one
// to a solution gives another solution. `docs/mathematics.md` explains the method.
import { formatBoardQuery } from './board-link';
import { type Counts, join, listCells, pack } from './counts';
import { eliminate } from './elimination';
import { clearColumn, minimiseExhaustively } from './howell';
import { type Board, isSwitch } from './rules';

/** How many steps each light is past lit. A board is won when these are all 0. */
export const stepsPastLit = (board: Board): Counts =>
  pack(board.lights.map((light, cell) => (isSwitch(board, cell) ? (light + 1) % board.states : 0)));

/**
 * Returns one solution, which may not be the shortest, or undefined if there is none. The order of presses makes no
 * difference, so a solution is just a count of presses for each cell.
 *
 * Each pivot is a set of presses that changes one light, and none before it. So they light the board in reading order,
 * and a light that is still not lit at the end is one that no presses could have lit.
 */
export function anySolution(board: Board): Counts | undefined {
  const lights = stepsPastLit(board);
  const lightsAndPresses = join(lights, new Int32Array(lights.length));
  for (const { row, column } of eliminate(board).pivots) clearColumn(lightsAndPresses, row, column, board.states);
  const isWon = lightsAndPresses.subarray(0, lights.length).every((word) => word === 0);
  return isWon ? lightsAndPresses.slice(lights.length) : undefined;
}

export const isSolvable = (board: Board): boolean => anySolution(board) !== undefined;

/**
 * Returns the fewest presses that light a playable board, in reading order, or undefined if none do. Any two solutions
 * differ by a quiet pattern, so adding every quiet pattern to one solution finds the shortest.
 */
export function shortestSolution(board: Board): number[] | undefined {
  const solution = anySolution(board);
  return solution && listCells(minimiseExhaustively(solution, eliminate(board).quiet, board.states));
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
