// Solves any board that the editor can draw, or proves it impossible. Unlike `solver.ts`, this copes with boards that
// have too many solutions to compare, by settling for a short one.
import { createRandom } from '@/lib/shared/random';
import { add, countAt, type Counts, dot, listCells } from './counts';
import { eliminate, solutionCount } from './elimination';
import type { Board } from './rules';
import { anySolution, isSolvable, minimiseExhaustively, shortfall } from './solver';

/** A board with up to this many solutions has them all compared. One with more gets a random search instead. */
const MOST_COMPARED = 2 ** 20;

export interface Solution {
  /** The cells to press, in reading order. */
  presses: number[];
  /** False if there were too many solutions to compare, so that a shorter one may exist. */
  isShortest: boolean;
}

export function solve(board: Board): Solution | undefined {
  if (!isSolvable(board)) return undefined;
  const presses = minimisePresses(anySolution(board), eliminate(board).quiet, board.states);
  return { presses, isShortest: presses.length === 0 || solutionCount(board) <= MOST_COMPARED };
}

/**
 * Returns the cells of a small quiet pattern that proves a board impossible, or undefined if the board is solvable. A
 * cell that has a weight of 2 in the pattern is listed twice.
 *
 * No press changes the weighted sum of a quiet pattern's lights, modulo the number of states. So if that sum differs
 * from what it would be at the goal, no presses can get there.
 */
export function proofOfImpossibility(board: Board): number[] | undefined {
  const { states } = board;
  const needed = shortfall(board);
  const patterns = eliminate(board).quiet.map((pattern) => pattern.slice());
  const proof = patterns.find((pattern) => dot(pattern, needed, states) !== 0);
  if (!proof) return undefined;
  // To find a small proof, first add `proof` to each other pattern until that one's sum agrees with the goal's. Adding
  // those patterns to a proof then always gives another proof. And every proof is `proof`, or with three states its
  // double, plus some of them, so minimising over them covers all the proofs.
  const others = patterns.filter((pattern) => pattern !== proof);
  for (const other of others) {
    while (dot(other, needed, states) !== 0) add(other, proof, states);
  }
  const single = minimisePresses(proof, others, states);
  if (states === 2) return single;
  add(proof, proof, states);
  const double = minimisePresses(proof, others, states);
  return double.length < single.length ? double : single;
}

/** Adds patterns to `counts` to leave the fewest presses that can be found in good time, and lists their cells. */
function minimisePresses(counts: Counts, patterns: readonly Counts[], states: number): number[] {
  const canCompareAll = states ** patterns.length <= MOST_COMPARED;
  const minimise = canCompareAll ? minimiseExhaustively : minimiseByRandomSearch;
  return listCells(minimise(counts, patterns, states));
}

/** Limits the random search. Each of its turns looks at every pattern, so it gets this many divided by their number. */
const SEARCH_BUDGET = 100_000;

/**
 * Does the job of `minimiseExhaustively` where there are too many sums to try, but may miss the minimum.
 *
 * Each turn takes the next pattern and picks one of its cells at random. It adds the pattern to the running sum, and to
 * the other patterns, until none of them presses that cell. Once every pattern has had a turn, the running sum is the
 * only one that leaves all the picked cells unpressed. A sum with few presses leaves most cells unpressed, so it has a
 * good chance of being that one. Each turn also tries the pattern on the running sum and on the best so far, and keeps
 * any improvement.
 */
function minimiseByRandomSearch(counts: Counts, basis: readonly Counts[], states: number): Counts {
  // The seed is constant, so that a board always gets the same answer. Changing its text would change those answers.
  const random = createRandom('lighter');
  const sum = counts.slice();
  const patterns = basis.map((pattern) => pattern.slice());
  let best = { counts, total: listCells(counts).length };
  for (let turn = 0; turn < SEARCH_BUDGET / patterns.length; turn++) {
    const pattern = patterns[turn % patterns.length];
    const cells = listCells(pattern);
    const cell = cells[random(cells.length)];
    for (const other of patterns) {
      if (other === pattern) continue;
      while (countAt(other, cell) !== 0) add(other, pattern, states);
    }
    for (const from of [sum, best.counts]) {
      const trial = from.slice();
      for (let times = 1; times < states; times++) {
        const total = add(trial, pattern, states);
        if (total < best.total) best = { counts: trial.slice(), total };
      }
    }
    while (countAt(sum, cell) !== 0) add(sum, pattern, states);
  }
  return best.counts;
}
