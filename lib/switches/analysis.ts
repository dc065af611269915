// Solves any board that the editor can draw, or proves it impossible. Unlike `solver.ts`, this copes with boards that
// have too many solutions to compare, by settling for a short one.
import { createRandom } from '@/lib/shared/random';
import { add, type Counts, dot, join, listCells, pack } from './counts';
import { eliminate, invariantsOf, solutionCount } from './elimination';
import { clearColumn, countSums, howellForm, minimiseExhaustively, type Pivot } from './howell';
import type { Board } from './rules';
import { anySolution, stepsPastLit } from './solver';

/** A board with up to this many solutions has them all compared. One with more gets a random search instead. */
export const MOST_COMPARED = 2 ** 20;

export interface Solution {
  /** The cells to press, in reading order. */
  presses: number[];
  /** False if there were too many solutions to compare, so that a shorter one may exist. */
  isShortest: boolean;
}

export function solve(board: Board): Solution | undefined {
  const solution = anySolution(board);
  if (!solution) return undefined;
  const canCompareAll = solutionCount(board) <= MOST_COMPARED;
  const minimise = canCompareAll ? minimiseExhaustively : minimiseByRandomSearch;
  const presses = listCells(minimise(solution, eliminate(board).quiet, board.states));
  return { presses, isShortest: canCompareAll || presses.length === 0 };
}

/**
 * Returns a small invariant that proves a board impossible, or undefined if the board is solvable. Each light is listed
 * as many times as its weight. With `anyStateWins`, it proves that the lights can never be all alike.
 *
 * No press changes the weighted sum of those lights, modulo the number of states. So if that sum differs from what it
 * would be at the goal, no presses can get there.
 */
export function proofOfImpossibility(board: Board, anyStateWins = false): number[] | undefined {
  const { states } = board;
  const invariants = invariantsOf(board, anyStateWins);
  // Each invariant gets a first column, which says how far its sum is from the goal's. After reducing these rows, only
  // the first can differ from the goal. So every proof is a multiple of that one, plus some of the others.
  const steps = stepsPastLit(board);
  const withDifferences = invariants.map(({ row }) => join(pack([dot(row, steps, states)]), row));
  const reduced = howellForm(withDifferences, states);
  if (reduced[0]?.column !== 0) return undefined;
  const [first, ...others] = reduced.map((pivot) => ({ ...pivot, row: pivot.row.slice(1) }));

  const minimise = countSums(invariants) <= MOST_COMPARED ? minimiseExhaustively : minimiseByRandomSearch;
  const multiple = new Int32Array(steps.length);
  const proofs = [];
  for (let times = 1; times < first.order; times++) {
    add(multiple, first.row, states);
    proofs.push(listCells(minimise(multiple, others, states)));
  }
  return proofs.sort((a, b) => a.length - b.length)[0];
}

/** Roughly how many words the random searches for one answer may add together. */
const SEARCH_BUDGET = 25_000_000;
/** A turn of the search takes about as long as this many additions, besides one for each pattern. */
const ADDITIONS_PER_TURN = 16;

/**
 * Does the job of `minimiseExhaustively` where there are too many sums to try, but may miss the minimum.
 *
 * Each turn takes the next pattern and picks one of its cells at random. It adds the pattern to the running sum, and to
 * the other patterns, until none of them presses that cell. Once every pattern has had a turn, the running sum is the
 * only one that leaves all the picked cells unpressed. A sum with few presses leaves most cells unpressed, so it has a
 * good chance of being that one. Each turn also tries the pattern on the running sum and on the best so far, and keeps
 * any improvement.
 */
function minimiseByRandomSearch(counts: Counts, pivots: readonly Pivot[], states: number): Counts {
  // The seed is constant, so that a board always gets the same answer. Changing its text would change those answers.
  const random = createRandom('lighter');
  const sum = counts.slice();
  const patterns = pivots.map(({ row }) => row.slice());
  let best = { counts, total: listCells(counts).length };
  // More states take more additions to clear a cell. They also bring more searches, for the goals and for the proofs.
  const turns = SEARCH_BUDGET / (counts.length * (patterns.length + ADDITIONS_PER_TURN) * states ** 2);
  for (let turn = 0; turn < turns; turn++) {
    const pattern = patterns[turn % patterns.length];
    const cells = listCells(pattern);
    // With 4 or 6 states, one pattern can be a multiple of another, and so be cleared away altogether.
    if (cells.length === 0) continue;
    const cell = cells[random(cells.length)];
    for (const other of patterns) {
      if (other !== pattern) clearColumn(other, pattern, cell, states);
    }
    for (const from of [sum, best.counts]) {
      const trial = from.slice();
      for (let times = 1; times < states; times++) {
        const total = add(trial, pattern, states);
        if (total < best.total) best = { counts: trial.slice(), total };
      }
    }
    clearColumn(sum, pattern, cell, states);
  }
  return best.counts;
}
