// Vectors that hold a count from 0 to 5 for each cell. Eight counts are packed into each 32-bit word, four bits to a
// count, so that adding two vectors takes a few operations for every eight cells, instead of for each of up to 400.

export type Counts = Int32Array;

export const COUNTS_PER_WORD = 8;

/** Multiplying a count by this repeats it in all eight places of a word. */
const EACH_PLACE = 0x11111111;

/** JavaScript takes the distance of a shift modulo 32, so `4 * cell` is a cell's place within its word. */
export const countAt = (counts: Counts, cell: number): number => (counts[cell >> 3] >>> (4 * cell)) & 15;

export function pack(counts: readonly number[]): Counts {
  const words = new Int32Array(Math.ceil(counts.length / COUNTS_PER_WORD));
  counts.forEach((count, cell) => (words[cell >> 3] |= count << (4 * cell)));
  return words;
}

/** Counts how often each cell of a board of `size` cells is listed, modulo `states`. */
export function tally(size: number, cells: readonly number[], states: number): Counts {
  const counts = Array<number>(size).fill(0);
  for (const cell of cells) counts[cell] = (counts[cell] + 1) % states;
  return pack(counts);
}

/** Lists each cell as many times as its count, in reading order. */
export function listCells(counts: Counts): number[] {
  const cells = [];
  for (let cell = 0; cell < counts.length * COUNTS_PER_WORD; cell++) {
    for (let times = countAt(counts, cell); times > 0; times--) cells.push(cell);
  }
  return cells;
}

/** Puts two vectors side by side. The second starts at a new word, so `subarray` can part them again. */
export function join(left: Counts, right: Counts): Counts {
  const joined = new Int32Array(left.length + right.length);
  joined.set(left);
  joined.set(right, left.length);
  return joined;
}

/** Adds `other` to `sum` in place, modulo `states`, and returns the total of the new counts. */
export function add(sum: Counts, other: Counts, states: number): number {
  // Two counts add up to at most 10, which fits in their four bits. Adding 8 − states as well sets the highest of those
  // bits exactly where the sum has reached `states`, and so shows where to take `states` away.
  const offset = Math.imul(8 - states, EACH_PLACE);
  let total = 0;
  for (let i = 0; i < sum.length; i++) {
    const unreduced = (sum[i] + other[i]) | 0;
    const hasOverflowed = ((unreduced + offset) >>> 3) & EACH_PLACE;
    const word = (unreduced - Math.imul(hasOverflowed, states)) | 0;
    sum[i] = word;
    total += totalOfWord(word);
  }
  return total;
}

export function addMultiple(sum: Counts, other: Counts, times: number, states: number): void {
  for (let added = 0; added < times; added++) add(sum, other, states);
}

/** Adds up a word's eight counts: first in pairs, and then the four bytes with one multiplication. */
const totalOfWord = (word: number): number => Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;

/** How many cells have a count other than 0. */
export function countNonZero(counts: Counts): number {
  let total = 0;
  // Adding 7 to a count sets its highest bit, unless the count is 0.
  for (const word of counts) total += totalOfWord(((word + 7 * EACH_PLACE) >>> 3) & EACH_PLACE);
  return total;
}

/** Returns the dot product, modulo `states`. */
export function dot(a: Counts, b: Counts, states: number): number {
  let total = 0;
  for (let cell = 0; cell < a.length * COUNTS_PER_WORD; cell++) total += countAt(a, cell) * countAt(b, cell);
  return total % states;
}
