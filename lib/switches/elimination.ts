// Turns a board's rules into a matrix, and reduces it once for each shape. Wiring need not be symmetric, so there are
// two reductions: of what each press changes, for solutions, and of what changes each light, for proofs.
import { cellCount } from '@/lib/shared/grid';
import { cacheByShape } from './board-link';
import { type Counts, COUNTS_PER_WORD, join, tally } from './counts';
import { countSums, howellForm, type Pivot } from './howell';
import { affectedCells, pressableCells, type Shape, switchesOf } from './rules';

interface Reduction {
  /** The rows whose left half is not all 0. */
  pivots: Pivot[];
  /** The right halves of the other rows. Their sums are all the ways to add up the left halves to nothing. */
  nullSpace: Pivot[];
}

/**
 * Reduces a matrix that has a row for each of `cells`. The left half of a row is `leftOf` its cell. The right half
 * starts with a 1 at that cell alone, and so records which of the original rows have been added up to make it.
 */
function reduce(shape: Shape, cells: readonly number[], leftOf: (cell: number) => Counts): Reduction {
  const rightOf = (cell: number): Counts => tally(cellCount(shape), [cell], shape.states);
  const matrix = cells.map((cell) => join(leftOf(cell), rightOf(cell)));
  const form = howellForm(matrix, shape.states);
  const leftWords = cells.length > 0 ? leftOf(cells[0]).length : 0;
  const leftColumns = leftWords * COUNTS_PER_WORD;
  return {
    pivots: form.filter(({ column }) => column < leftColumns),
    nullSpace: form
      .filter(({ column }) => column >= leftColumns)
      .map(({ row, column, order }) => ({ row: row.slice(leftWords), column: column - leftColumns, order })),
  };
}

export interface Elimination {
  /** Each row holds a change to the lights, and then the presses that make it. */
  pivots: Pivot[];
  /** Their sums are the quiet patterns, which are the sets of presses that change no light. */
  quiet: Pivot[];
}

export const eliminate = cacheByShape((shape: Shape): Elimination => {
  const effectOf = (cell: number): Counts => tally(cellCount(shape), affectedCells(shape, cell), shape.states);
  const { pivots, nullSpace } = reduce(shape, pressableCells(shape), effectOf);
  return { pivots, quiet: nullSpace };
});

/** How many solutions each solvable board of this shape has. */
export const solutionCount = (shape: Shape): number => countSums(eliminate(shape).quiet);

/**
 * Lists the lights of each change that costs a player nothing but presses. If all alike is the goal, a change to every
 * light at once is one of them, since it turns one winning board into another.
 */
export function freeChanges(shape: Shape, anyStateWins: boolean): (readonly number[])[] {
  const presses = pressableCells(shape).map((cell) => affectedCells(shape, cell));
  return anyStateWins ? [...presses, switchesOf(shape)] : presses;
}

function findInvariants(shape: Shape, anyStateWins: boolean): Pivot[] {
  const changes = freeChanges(shape, anyStateWins);
  const changesOf = (light: number): number[] =>
    changes.flatMap((cells, index) => (cells.includes(light) ? index : []));
  return reduce(shape, switchesOf(shape), (light) => tally(changes.length, changesOf(light), shape.states)).nullSpace;
}

const invariantsForLit = cacheByShape((shape) => findInvariants(shape, false));
const invariantsForAlike = cacheByShape((shape) => findInvariants(shape, true));

/**
 * An invariant gives each light a weight, such that no free change alters the weighted sum of the lights, modulo the
 * number of states. A board is solvable exactly when every invariant has the same sum on it as on the goal.
 */
export const invariantsOf = (shape: Shape, anyStateWins: boolean): Pivot[] =>
  anyStateWins ? invariantsForAlike(shape) : invariantsForLit(shape);
