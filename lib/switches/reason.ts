import { describePosition } from '@/lib/shared/grid';
import { describeState } from './describe';
import { affectedCells, type Board, hasDials, netPresses, pressesAffecting } from './rules';

/**
 * Explains a hint, which points at the first press of a shortest solution in reading order. Returns undefined if there
 * is no plain reason for that press.
 */
export function reasonFor(board: Board, solution: readonly number[], moves: readonly number[]): string | undefined {
  const [cell] = solution;
  if (solution.length === 1) return 'It turns the last lights on.';
  const isTakenBack = (presses: readonly number[]): boolean => !netPresses(board, presses).includes(cell);
  if (!isTakenBack(moves) && isTakenBack([...moves, cell])) return 'It takes back what you pressed there.';
  // The solution presses no cell before this one. So if no cell after it affects a light, only this press can still
  // change that light.
  const dependentLights = affectedCells(board, cell).filter((light) =>
    pressesAffecting(board, light).every((other) => other <= cell),
  );
  if (dependentLights.length === 0) return undefined;
  const light = Math.min(...dependentLights);
  const isAbove = !board.rowLengths && light === cell - board.columns;
  const where = isAbove ? 'above it' : `in ${describePosition(board, light)}`;
  if (light === cell) return 'No other press is left to change this light.';
  const what = hasDials(board) ? 'light' : `${describeState(board, light)} light`;
  return `No other press is left to change the ${what} ${where}.`;
}
