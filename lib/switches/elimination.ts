import { range } from '@/lib/shared/lists';
import { cellCount, reachOf, type Shape } from './rules';

/**
 * Let A be the matrix whose column j marks the lights that pressing cell j steps. Pressing each cell x[j] times adds
 * A·x to the lights, modulo the number of states. That number is prime, so Gauss–Jordan elimination applies.
 */
export interface Elimination {
  /** To add b to the lights, press each `cell` (`weights` · b) times, and no other cell. */
  pivots: { cell: number; weights: Uint8Array }[];
  /** A basis of the press patterns that change nothing. */
  quiet: Uint8Array[];
}

const known = new Map<string, Elimination>();

export function eliminate(shape: Shape): Elimination {
  const key = [shape.rows, shape.columns, shape.wrap, shape.states].join();
  const elimination = known.get(key) ?? reduce(shape);
  known.set(key, elimination);
  return elimination;
}

function reduce(shape: Shape): Elimination {
  const { states } = shape;
  const size = cellCount(shape);
  // Each row is A's, followed by the identity's, which records how the row was made.
  const rows = range(size).map((cell) => {
    const row = new Uint8Array(2 * size);
    for (const reached of reachOf(shape, cell)) row[reached] = 1;
    row[size + cell] = 1;
    return row;
  });

  const pivots: { cell: number; row: Uint8Array }[] = [];
  const unused = new Set(rows);
  for (let cell = 0; cell < size; cell++) {
    const pivot = rows.find((row) => row[cell] !== 0 && unused.has(row));
    if (!pivot) continue;
    unused.delete(pivot);
    // Rows are mostly zeros, and a linked board is not drawn until this is done.
    const places: number[] = [];
    for (let i = cell; i < pivot.length; i++) if (pivot[i] !== 0) places.push(i);
    // Modulo 3, adding a row to itself turns its leading 2 into 1.
    if (pivot[cell] === 2) addMultiple(pivot, pivot, places, 1, states);
    for (const row of rows) {
      if (row !== pivot && row[cell] !== 0) addMultiple(row, pivot, places, states - row[cell], states);
    }
    pivots.push({ cell, row: pivot });
  }

  return {
    pivots: pivots.map(({ cell, row }) => ({ cell, weights: row.subarray(size) })),
    // A row that was reduced to nothing records a q with q·A = 0. A is symmetric, so A·q = 0 too.
    quiet: [...unused].map((row) => row.subarray(size)),
  };
}

/** `places` are those where `other` is not zero. */
function addMultiple(row: Uint8Array, other: Uint8Array, places: number[], times: number, states: number): void {
  for (let i = 0; i < places.length; i++) row[places[i]] = (row[places[i]] + times * other[places[i]]) % states;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>, states: number): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total % states;
}
