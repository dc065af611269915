import { cacheByShape } from './board-link';
import { add, countAt, type Counts, tally } from './counts';
import { affectedCells, cellCount, type Shape, switchesOf } from './rules';

/**
 * Let A be the matrix whose column j marks the lights that pressing cell j steps. Pressing each cell x[j] times adds
 * A·x to the lights, modulo the number of states. That number is prime, so Gauss–Jordan elimination applies.
 */
export interface Elimination {
  /** To add b to the lights, press each `cell` (`weights` · b) times, and no other cell. */
  pivots: { cell: number; weights: Counts }[];
  /** A basis of the press patterns that change nothing. */
  quiet: Counts[];
}

export const eliminate = cacheByShape((shape: Shape): Elimination => {
  const { states } = shape;
  const cells = switchesOf(shape);
  // Each row of A stands beside the identity's, which records how the row was made.
  const rows = cells.map((cell) => ({
    steps: tally(cellCount(shape), affectedCells(shape, cell), states),
    made: tally(cellCount(shape), [cell], states),
  }));
  const addRow = (row: (typeof rows)[number], other: typeof row): void => {
    add(row.steps, other.steps, states);
    add(row.made, other.made, states);
  };

  const pivots: Elimination['pivots'] = [];
  const unused = new Set(rows);
  for (const cell of cells) {
    const pivot = rows.find((row) => countAt(row.steps, cell) !== 0 && unused.has(row));
    if (!pivot) continue;
    unused.delete(pivot);
    // Modulo 3, adding a row to itself turns its leading 2 into 1.
    if (countAt(pivot.steps, cell) === 2) addRow(pivot, pivot);
    for (const row of rows) while (row !== pivot && countAt(row.steps, cell) !== 0) addRow(row, pivot);
    pivots.push({ cell, weights: pivot.made });
  }
  // A row that was reduced to nothing records a q with q·A = 0. A is symmetric, so A·q = 0 too.
  return { pivots, quiet: [...unused].map(({ made }) => made) };
});

/** How many solutions each solvable board of this shape has. */
export const solutionCount = (shape: Shape): number => shape.states ** eliminate(shape).quiet.length;
