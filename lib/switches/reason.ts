import { describePosition } from '@/lib/shared/grid';
import { describeState } from './describe';
import { affectedCells, type Board, netPresses } from './rules';

/** Why the first press of a shortest solution, in reading order, is right, where that can be said plainly. */
export function reasonFor(board: Board, solution: readonly number[], moves: readonly number[]): string | undefined {
  const [cell] = solution;
  if (solution.length === 1) return 'It lights all that is left.';
  const isTakenBack = (presses: readonly number[]): boolean => !netPresses(board, presses).includes(cell);
  if (!isTakenBack(moves) && isTakenBack([...moves, cell])) return 'It takes back what you pressed there.';
  // No earlier cell needs a press, so a light that no later one reaches depends on this one.
  const stranded = affectedCells(board, cell).filter((light) =>
    affectedCells(board, light).every((other) => other <= cell),
  );
  if (stranded.length === 0) return undefined;
  const light = Math.min(...stranded);
  const where = light === cell - board.columns ? 'above it' : `in ${describePosition(board, light)}`;
  if (light === cell) return 'Only this press can still reach its own light.';
  return `Only this press can still reach the ${describeState(board, light)} light ${where}.`;
}
