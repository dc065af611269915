import { dot, eliminate } from './elimination';
import { type Board, cellsOf } from './rules';

/** How many steps each light is short of lit. */
export const shortfall = ({ lights, states }: Board): number[] => lights.map((light) => states - 1 - light);

/** Presses never change q·lights for a quiet pattern q, so each such sum must already be the goal's. */
export function isSolvable(board: Board): boolean {
  const needed = shortfall(board);
  return eliminate(board).quiet.every((pattern) => dot(pattern, needed, board.states) === 0);
}

/**
 * The fewest presses that light the board, in reading order; undefined if none do. Presses commute, so a solution
 * is a count for each cell, and any two solutions differ by a quiet pattern: trying them all finds the shortest.
 */
export function shortestSolution(board: Board): number[] | undefined {
  if (!isSolvable(board)) return undefined;
  const { pivots, quiet } = eliminate(board);
  const needed = shortfall(board);
  const counts = new Uint8Array(needed.length);
  for (const { cell, weights } of pivots) counts[cell] = dot(weights, needed, board.states);
  return cellsOf(lightest(counts, quiet, board.states));
}

export const parOf = (board: Board): number | undefined => shortestSolution(board)?.length;

/**
 * The sum of `counts` and some multiples of the patterns, modulo `states`, whose total is least. It walks through
 * every such sum in Gray-code order: step n adds the pattern whose number is that of n's trailing zeros in base
 * `states`. Counts are packed into bits, so a step costs three words and not 81 cells.
 */
export function lightest(counts: Uint8Array, patterns: Uint8Array[], states: number): Uint8Array {
  const packed = patterns.map(pack);
  const current = pack(counts);
  const best = current.slice();
  const add = states === 2 ? addModulo2 : addModulo3;
  const digits = new Uint8Array(patterns.length);
  let bestTotal = counts.reduce((total, count) => total + count, 0);
  for (let step = 1, steps = states ** patterns.length; step < steps; step++) {
    let index = 0;
    while (++digits[index] === states) digits[index++] = 0;
    const total = add(current, packed[index]);
    if (total < bestTotal) {
      bestTotal = total;
      best.set(current);
    }
  }
  return counts.map((_, cell) => bitOf(best, cell, 0) + 2 * bitOf(best, cell, 1));
}

/** For each 32 cells, a word that marks the counts of 1, then a word that marks the counts of 2. */
function pack(counts: Uint8Array): Int32Array {
  const words = new Int32Array(2 * Math.ceil(counts.length / 32));
  counts.forEach((count, cell) => {
    if (count > 0) words[2 * (cell >> 5) + count - 1] |= 1 << (cell & 31);
  });
  return words;
}

const bitOf = (words: Int32Array, cell: number, plane: number): number =>
  (words[2 * (cell >> 5) + plane] >>> (cell & 31)) & 1;

/** Adds in place, and returns the new total, as does `addModulo3`. */
function addModulo2(sum: Int32Array, other: Int32Array): number {
  let total = 0;
  for (let i = 0; i < sum.length; i += 2) total += countBits((sum[i] ^= other[i]));
  return total;
}

function addModulo3(sum: Int32Array, other: Int32Array): number {
  let total = 0;
  for (let i = 0; i < sum.length; i += 2) {
    // Where the counts differ, 0 + x is x and 1 + 2 is 0. Where they are equal, doubling swaps 1 and 2.
    const differ = (sum[i] | other[i + 1]) ^ (sum[i + 1] | other[i]);
    const ones = (sum[i + 1] | other[i + 1]) ^ differ;
    sum[i + 1] = (sum[i] | other[i]) ^ differ;
    sum[i] = ones;
    total += countBits(ones) + 2 * countBits(sum[i + 1]);
  }
  return total;
}

/** Sums the bits in pairs, then in fours, then by bytes. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
