import { range } from '@/lib/shared/lists';
import { type Board, litBoard, PLAIN, pressAll } from './rules';

// Chasing is the way that people solve a board by hand: press under each dark light, row by row, until only the bottom
// row has any. It works for the plus, with two states, no holes and no wrapping.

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

/** Solves a 5×5 as the lessons teach: chase, look up the bottom row, press those top switches, and chase again. */
export function solveByChasing(board: Board): number[] {
  const first = [...chase(board), ...(BOTTOM_ROWS.get(bottomAfterChase(board)) ?? [])];
  return [...first, ...chase(pressAll(board, first))];
}
