// Vectors that hold a count of 0, 1 or 2 for each cell. They are packed into bits, so that adding two of them takes a
// few operations for every 32 cells, instead of one for each of up to 400.

/**
 * Each group of 32 cells has two words. The first has a bit set for each count of 1, and the second for each count of
 * 2. JavaScript takes the distance of a shift modulo 32, so `1 << cell` is a cell's bit within its word.
 */
export type Counts = Int32Array;

export function pack(counts: readonly number[]): Counts {
  const words = new Int32Array(2 * Math.ceil(counts.length / 32));
  counts.forEach((count, cell) => {
    if (count > 0) words[2 * (cell >> 5) + count - 1] |= 1 << cell;
  });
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
  for (let cell = 0; cell < counts.length * 16; cell++) {
    for (let times = countAt(counts, cell); times > 0; times--) cells.push(cell);
  }
  return cells;
}

export const countAt = (counts: Counts, cell: number): number =>
  ((counts[2 * (cell >> 5)] >>> cell) & 1) + 2 * ((counts[2 * (cell >> 5) + 1] >>> cell) & 1);

/** Adds `other` to `sum` in place, modulo `states`, and returns the total of the new counts. */
export function add(sum: Counts, other: Counts, states: number): number {
  let total = 0;
  for (let i = 0; i < sum.length; i += 2) {
    if (states === 2) {
      sum[i] ^= other[i];
      total += countBits(sum[i]);
    } else {
      // This adds 32 pairs of counts modulo 3 at once. `differ` has a bit set where the two counts are unequal.
      //
      // Where they are equal, 1 + 1 is 2 and 2 + 2 is 1, so the sum is 1 if either is 2, and 2 if either is 1. Where
      // they differ, 0 + x is x and 1 + 2 is 0, which is just the opposite: the sum is 1 if neither is 2, and 2 if
      // neither is 1. So XOR with `differ` turns the first rule into the second.
      const differ = (sum[i] | other[i + 1]) ^ (sum[i + 1] | other[i]);
      const ones = (sum[i + 1] | other[i + 1]) ^ differ;
      sum[i + 1] = (sum[i] | other[i]) ^ differ;
      sum[i] = ones;
      total += countBits(ones) + 2 * countBits(sum[i + 1]);
    }
  }
  return total;
}

/** Returns the dot product, modulo `states`. Modulo 3, 1 × 1 and 2 × 2 are both 1, and 1 × 2 is 2. */
export function dot(a: Counts, b: Counts, states: number): number {
  let total = 0;
  for (let i = 0; i < a.length; i += 2) {
    total += countBits((a[i] & b[i]) | (a[i + 1] & b[i + 1])) + 2 * countBits((a[i] & b[i + 1]) | (a[i + 1] & b[i]));
  }
  return total % states;
}

/** Counts the bits that are set, by summing them in pairs, then in fours, and then by bytes. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
