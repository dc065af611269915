import { range } from '@/lib/shared/lists';
import { shapeKeyOf } from './board-link';
import { type Board, litBoard, PLAIN, pressAll } from './rules';

// Chasing is the way that people solve a board by hand: press under each dark light, row by row, until only the bottom
// row has any.

export const isInTopRow = (cell: number): boolean => cell < PLAIN.columns;

/** Returns the cells under the dark lights of the highest row that has any, or none if that is the bottom row. */
export function nextChase({ lights, rows, columns }: Board): number[] {
  const row = Math.floor(lights.indexOf(0) / columns);
  if (row < 0 || row === rows - 1) return [];
  return range(columns)
    .map((column) => row * columns + column)
    .filter((cell) => lights[cell] === 0)
    .map((cell) => cell + columns);
}

/** The presses that light every row but the last. */
export function chase(board: Board): number[] {
  const presses = nextChase(board);
  return presses.length === 0 ? [] : [...presses, ...chase(pressAll(board, presses))];
}

export const bottomAfterChase = (board: Board): string =>
  pressAll(board, chase(board)).lights.slice(-board.columns).join('');

/**
 * Maps each bottom row that a chase can leave on the 5×5 to the fewest top switches to press before a second chase.
 *
 * It tries every set of top presses on a lit board, smallest first, and notes which bottom lights the chase leaves
 * dark. Chasing is linear, so the same presses flip the same bottom lights on any board, and so light that row.
 */
function bottomRowTable(): Map<string, number[]> {
  const columns = range(PLAIN.columns);
  const tops = range(2 ** PLAIN.columns).map((bits) => columns.filter((column) => (bits >> column) & 1));
  const table = new Map<string, number[]>();
  for (const top of tops.sort((a, b) => a.length - b.length)) {
    const bottom = bottomAfterChase(pressAll(litBoard(PLAIN), top));
    if (bottom.includes('0') && !table.has(bottom)) table.set(bottom, top);
  }
  return table;
}

export const BOTTOM_ROWS = bottomRowTable();

export interface FinishedChase {
  /** The row to look up in `BOTTOM_ROWS`. */
  bottomRow: string;
  /** The presses in the top row that have been made since. */
  topPresses: readonly number[];
}

/**
 * Finds out whether a game on the plain 5×5 is at the point where the table is needed. That is so once only the bottom
 * row has dark lights, and stays so while only the top row is pressed, since that leaves the bottom row as it is.
 */
export function finishedChase(start: Board, moves: readonly number[]): FinishedChase | undefined {
  if (shapeKeyOf(start) !== shapeKeyOf(PLAIN)) return undefined;
  const chaseEnd = moves.findLastIndex((cell) => !isInTopRow(cell)) + 1;
  let board = pressAll(start, moves.slice(0, chaseEnd));
  const bottomRow = board.lights.slice(-PLAIN.columns).join('');
  if (!BOTTOM_ROWS.has(bottomRow)) return undefined;
  // A press in the top row may itself have been the one that lit the last of the upper rows.
  for (let count = chaseEnd; count <= moves.length; count++) {
    if (nextChase(board).length === 0) return { bottomRow, topPresses: moves.slice(count) };
    board = pressAll(board, moves.slice(count, count + 1));
  }
  return undefined;
}

/** Solves a 5×5 as the lessons teach: chase, look up the bottom row, press those top switches, and chase again. */
export function solveByChasing(board: Board): number[] {
  const first = [...chase(board), ...(BOTTOM_ROWS.get(bottomAfterChase(board)) ?? [])];
  return [...first, ...chase(pressAll(board, first))];
}
