import { cacheByShape } from './board-link';
import { add, countAt, type Counts, tally } from './counts';
import { affectedCells, cellCount, type Shape, switchesOf } from './rules';

/**
 * Let A be the matrix whose column j marks the lights that pressing cell j steps. Pressing each cell x[j] times adds
 * A·x to the lights, modulo the number of states. That number is prime, so Gauss–Jordan elimination applies.
 */
export interface Elimination {
  /**
   * These give one solution. To add a vector b to the lights, press each pivot's `cell` as many times as the dot
   * product of its `weights` and b, and press no other cell.
   */
  pivots: { cell: number; weights: Counts }[];
  /** A basis of the quiet patterns, which are the sets of presses that change no light. */
  quiet: Counts[];
}

export const eliminate = cacheByShape((shape: Shape): Elimination => {
  const { states } = shape;
  const cells = switchesOf(shape);
  // This is the augmented matrix [A | I]. `coefficients` is a row of A. `combination` starts as the same row of the
  // identity, and records which of the original rows have been added together to make this one.
  const rows = cells.map((cell) => ({
    coefficients: tally(cellCount(shape), affectedCells(shape, cell), states),
    combination: tally(cellCount(shape), [cell], states),
  }));
  const addRow = (row: (typeof rows)[number], other: typeof row): void => {
    add(row.coefficients, other.coefficients, states);
    add(row.combination, other.combination, states);
  };

  const pivots: Elimination['pivots'] = [];
  const unused = new Set(rows);
  for (const cell of cells) {
    const pivot = rows.find((row) => countAt(row.coefficients, cell) !== 0 && unused.has(row));
    if (!pivot) continue;
    unused.delete(pivot);
    // Modulo 3, adding a row to itself turns its leading 2 into 1.
    if (countAt(pivot.coefficients, cell) === 2) addRow(pivot, pivot);
    for (const row of rows) {
      if (row === pivot) continue;
      while (countAt(row.coefficients, cell) !== 0) addRow(row, pivot);
    }
    pivots.push({ cell, weights: pivot.combination });
  }
  // A row that never became a pivot has been reduced to zero, so its `combination` is a vector q with q·A = 0. A is
  // symmetric, so A·q = 0 too, which means that pressing q changes nothing.
  return { pivots, quiet: [...unused].map(({ combination }) => combination) };
});

/** How many solutions each solvable board of this shape has. */
export const solutionCount = (shape: Shape): number => shape.states ** eliminate(shape).quiet.length;
