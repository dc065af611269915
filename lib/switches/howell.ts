// Row reduction that is right modulo any number. Gauss–Jordan elimination divides by each pivot, but modulo 4 or 6 a
// number such as 2 cannot be divided by. The Howell form needs no division. `docs/mathematics.md` has an example.
import { add, addMultiple, countAt, type Counts, COUNTS_PER_WORD } from './counts';

/** A row of the Howell form. */
export interface Pivot {
  row: Counts;
  /** The first column in which the row is not 0. */
  column: number;
  /** How many copies of the row it takes to make 0 in that column. With a prime number of states, it is that number. */
  order: number;
}

/**
 * Returns rows that have the same sums as the given ones, with their columns in rising order. Every such sum can be
 * made in exactly one way by taking each row fewer times than its `order`.
 */
export function howellForm(matrix: readonly Counts[], states: number): Pivot[] {
  const words = matrix[0]?.length ?? 0;
  const rows = matrix.map((row) => row.slice());
  const pivots: Pivot[] = [];
  for (let column = 0; column < words * COUNTS_PER_WORD; column++) {
    // Euclid's algorithm, done on whole rows, leaves one of them with the greatest common divisor of the column, and
    // the others with 0.
    let pivot = new Int32Array(words);
    for (let index = 0; index < rows.length; index++) {
      while (countAt(rows[index], column) !== 0) {
        const quotient = Math.floor(countAt(pivot, column) / countAt(rows[index], column));
        addMultiple(pivot, rows[index], (states - quotient) % states, states);
        [pivot, rows[index]] = [rows[index], pivot];
      }
    }
    if (countAt(pivot, column) === 0) continue;

    // Modulo 4, twice the row (2, 1) is (0, 2). Such a multiple has nothing left in this column, but may be the only
    // way to change a later one, so it goes back among the rows. This is the step that other methods lack.
    const multiple = pivot.slice();
    let order = 1;
    for (; countAt(multiple, column) !== 0; order++) add(multiple, pivot, states);
    if (order < states) rows.push(multiple);
    pivots.push({ row: pivot, column, order });
  }
  return pivots;
}

/** Adds `row` to `counts` until that has 0 in the column. If no multiple can do so, `counts` ends as it began. */
export function clearColumn(counts: Counts, row: Counts, column: number, states: number): void {
  for (let added = 0; added < states && countAt(counts, column) !== 0; added++) add(counts, row, states);
}

/** How many different sums the rows of a Howell form have. */
export const countSums = (pivots: readonly Pivot[]): number => pivots.reduce((count, { order }) => count * order, 1);

/**
 * Adds every sum of the rows to `start`, and returns the result that costs least. The cost is the total of its counts,
 * unless `costOf` is given.
 *
 * Each result takes only one addition, as in a Gray code. `digits` counts the steps, with a digit for each row from the
 * last, and the row to add is the one at the digit where the carry stops. By then every sum of the rows after it has
 * been tried, so it does not matter which of them were left added.
 */
export function minimiseExhaustively(
  start: Counts,
  pivots: readonly Pivot[],
  states: number,
  costOf?: (counts: Counts) => number,
): Counts {
  const current = start.slice();
  const best = start.slice();
  const startTotal = add(new Int32Array(start.length), start, states);
  let bestCost = costOf?.(start) ?? startTotal;
  const digits = new Uint8Array(pivots.length);
  for (let step = 1, steps = countSums(pivots); step < steps; step++) {
    let index = pivots.length - 1;
    while (++digits[index] === pivots[index].order) digits[index--] = 0;
    const total = add(current, pivots[index].row, states);
    const cost = costOf ? costOf(current) : total;
    if (cost < bestCost) {
      bestCost = cost;
      best.set(current);
    }
  }
  return best;
}
