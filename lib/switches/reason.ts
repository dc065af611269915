import { describePosition } from '@/lib/shared/grid';
import { type Message, msg } from '@/lib/shared/messages';
import { affectedCells, type Board, cellStateOf, hasDials, netPresses, pressesAffecting } from './rules';

/**
 * Explains a hint, which points at the first press of a shortest solution in reading order. Returns undefined if there
 * is no plain reason for that press.
 */
export function reasonFor(board: Board, solution: readonly number[], moves: readonly number[]): Message | undefined {
  const [cell] = solution;
  // Translators: “It” is the press that a hint points at.
  if (solution.length === 1) return msg('It turns the last lights on.');
  const isTakenBack = (presses: readonly number[]): boolean => !netPresses(board, presses).includes(cell);
  // Translators: “It” is the press that a hint points at.
  if (!isTakenBack(moves) && isTakenBack([...moves, cell])) return msg('It takes back what you pressed there.');
  // The solution presses no cell before this one. So if no cell after it affects a light, only this press can still
  // change that light.
  const dependentLights = affectedCells(board, cell).filter((light) =>
    pressesAffecting(board, light).every((other) => other <= cell),
  );
  if (dependentLights.length === 0) return undefined;
  const light = Math.min(...dependentLights);
  if (light === cell) return msg('No other press is left to change this light.');
  const state = hasDials(board) ? 'dial' : cellStateOf(board, light);
  if (!board.rowLengths && light === cell - board.columns) {
    // Translators: “It” is the light that a hint points at.
    return msg(
      '{state, select, dark {No other press is left to change the dark light above it.} half {No other press is left to change the half lit light above it.} other {No other press is left to change the light above it.}}',
      { state },
    );
  }
  // Translators: The position is like "row 2, column 3".
  return msg(
    '{state, select, dark {No other press is left to change the dark light in {position}.} half {No other press is left to change the half lit light in {position}.} other {No other press is left to change the light in {position}.}}',
    { state, position: describePosition(board, light) },
  );
}
