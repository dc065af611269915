import { range } from '@/lib/shared/lists';
import { type Board, litBoard, PLAIN, pressAll } from './rules';

// Light chasing, for the plus with two states, no holes and no wrapping.

/** The switches under the dark lights of the highest row that has any; none if that is the bottom row. */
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
 * For each bottom row that a chase can leave on the 5×5, the fewest top switches to press before a second chase.
 * Chasing is linear, so the top presses that leave a row behind on a lit board also clear that row from any other.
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

/** Chase, read the bottom row, press on top, chase again. */
export function solveByChasing(board: Board): number[] {
  const first = [...chase(board), ...(BOTTOM_ROWS.get(bottomAfterChase(board)) ?? [])];
  return [...first, ...chase(pressAll(board, first))];
}
