// What the solver says of any board that can be drawn, however many solutions it has.
import { createRandom } from '@/lib/shared/random';
import { add, countAt, type Counts, dot, listCells } from './counts';
import { eliminate, solutionCount } from './elimination';
import type { Board } from './rules';
import { anySolution, isSolvable, lightest, shortfall } from './solver';

/** Up to this many solutions, every one is compared. */
const MOST_COMPARED = 2 ** 20;

export interface Solution {
  /** In reading order. */
  presses: number[];
  /** Otherwise there may be a shorter one. */
  isShortest: boolean;
}

export function solve(board: Board): Solution | undefined {
  if (!isSolvable(board)) return undefined;
  const presses = lightEnough(anySolution(board), eliminate(board).quiet, board.states);
  return { presses, isShortest: presses.length === 0 || solutionCount(board) <= MOST_COMPARED };
}

/**
 * The cells of a small quiet pattern that proves a board impossible; a cell that weighs two is listed twice. No press
 * changes the weighted sum of those lights, modulo the states, and it differs from the goal's.
 */
export function proofOfImpossibility(board: Board): number[] | undefined {
  const { states } = board;
  const needed = shortfall(board);
  const patterns = eliminate(board).quiet.map((pattern) => pattern.slice());
  const proof = patterns.find((pattern) => dot(pattern, needed, states) !== 0);
  if (!proof) return undefined;
  // Once the others prove nothing, every proof is this one or its double, plus some of them.
  const others = patterns.filter((pattern) => pattern !== proof);
  for (const other of others) while (dot(other, needed, states) !== 0) add(other, proof, states);
  const single = lightEnough(proof, others, states);
  if (states === 2) return single;
  add(proof, proof, states);
  const double = lightEnough(proof, others, states);
  return double.length < single.length ? double : single;
}

function lightEnough(counts: Counts, patterns: readonly Counts[], states: number): number[] {
  return listCells((states ** patterns.length <= MOST_COMPARED ? lightest : lighter)(counts, patterns, states));
}

/** How many times `lighter` may look at a pattern. */
const EFFORT = 100_000;

/**
 * Like `lightest`, by trial. Each pattern in turn is used to clear one of its cells, at random, from the sum and from
 * the other patterns. The sum is then the only one that spares all those cells, as a light sum is likely to.
 */
function lighter(counts: Counts, basis: readonly Counts[], states: number): Counts {
  const random = createRandom('lighter');
  const sum = counts.slice();
  const patterns = basis.map((pattern) => pattern.slice());
  let best = { counts, total: listCells(counts).length };
  for (let turn = 0; turn < EFFORT / patterns.length; turn++) {
    const pattern = patterns[turn % patterns.length];
    const cells = listCells(pattern);
    const cell = cells[random(cells.length)];
    for (const other of patterns) while (other !== pattern && countAt(other, cell) !== 0) add(other, pattern, states);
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
