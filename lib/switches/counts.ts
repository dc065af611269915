// A count of 0, 1 or 2 for each cell, packed so that adding two boards' worth costs a few words and not 400 cells.

/** For each 32 cells, a word that marks the counts of 1, then a word that marks the counts of 2. Shifts wrap at 32. */
export type Counts = Int32Array;

export function pack(counts: readonly number[]): Counts {
  const words = new Int32Array(2 * Math.ceil(counts.length / 32));
  counts.forEach((count, cell) => {
    if (count > 0) words[2 * (cell >> 5) + count - 1] |= 1 << cell;
  });
  return words;
}

/** How often each of `size` cells is listed, modulo `states`. */
export function tally(size: number, cells: readonly number[], states: number): Counts {
  const counts = Array<number>(size).fill(0);
  for (const cell of cells) counts[cell] = (counts[cell] + 1) % states;
  return pack(counts);
}

/** Lists each cell as many times as its count, in reading order. */
export function listCells(counts: Counts): number[] {
  const cells = [];
  for (let cell = 0; cell < counts.length * 16; cell++) {
    for (let times = countAt(counts, cell); times > 0; times--) cells.push(cell);
  }
  return cells;
}

export const countAt = (counts: Counts, cell: number): number =>
  ((counts[2 * (cell >> 5)] >>> cell) & 1) + 2 * ((counts[2 * (cell >> 5) + 1] >>> cell) & 1);

/** Adds in place, modulo `states`, and returns the total of the new counts. */
export function add(sum: Counts, other: Counts, states: number): number {
  let total = 0;
  for (let i = 0; i < sum.length; i += 2) {
    if (states === 2) {
      total += countBits((sum[i] ^= other[i]));
    } else {
      // Where the counts differ, 0 + x is x and 1 + 2 is 0. Where they are equal, doubling swaps 1 and 2.
      const differ = (sum[i] | other[i + 1]) ^ (sum[i + 1] | other[i]);
      const ones = (sum[i + 1] | other[i + 1]) ^ differ;
      sum[i + 1] = (sum[i] | other[i]) ^ differ;
      sum[i] = ones;
      total += countBits(ones) + 2 * countBits(sum[i + 1]);
    }
  }
  return total;
}

/** The sum of the products of the counts, modulo `states`. */
export function dot(a: Counts, b: Counts, states: number): number {
  let total = 0;
  for (let i = 0; i < a.length; i += 2) {
    total += countBits((a[i] & b[i]) | (a[i + 1] & b[i + 1])) + 2 * countBits((a[i] & b[i + 1]) | (a[i + 1] & b[i]));
  }
  return total % states;
}

/** Sums the bits in pairs, then in fours, then by bytes. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
