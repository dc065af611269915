// Arithmetic on the syndromes of `repair.ts`, which adds millions of them. A syndrome is a list of digits in base
// `states`, and two are added digit by digit, with no carry. Its code is the number that its digits spell, which a `Map`
// can hold. For speed, a code is split into groups of several digits, whose sums are looked up in a table.
import { range, sum } from '@/lib/shared/lists';

export type Syndrome = Uint8Array;

export interface SyndromeArithmetic {
  encode: (digits: readonly number[]) => number;
  decode: (code: number) => Syndrome;
  codeOfSum: (a: Syndrome, b: Syndrome) => number;
}

/** A group has at most this many values, which keeps the table of sums small. */
const MOST_GROUP_VALUES = 64;

/** `length` is the number of digits. */
export function syndromeArithmetic(length: number, states: number): SyndromeArithmetic {
  const encode = (digits: readonly number[]): number => sum(digits.map((digit, place) => digit * states ** place));
  const digitsPerGroup = Math.floor(Math.log2(MOST_GROUP_VALUES) / Math.log2(states));
  const base = states ** digitsPerGroup;
  const digitOf = (group: number, place: number): number => Math.floor(group / states ** place) % states;
  const addGroups = (a: number, b: number): number =>
    encode(range(digitsPerGroup).map((place) => (digitOf(a, place) + digitOf(b, place)) % states));
  const sums = range(base).map((a) => Uint8Array.from(range(base), (b) => addGroups(a, b)));
  const placeValues = range(Math.ceil(length / digitsPerGroup)).map((place) => base ** place);
  return {
    encode,
    decode(code) {
      const groups = new Uint8Array(placeValues.length);
      for (let place = 0, rest = code; rest > 0; place++) {
        const above = Math.floor(rest / base);
        groups[place] = rest - above * base;
        rest = above;
      }
      return groups;
    },
    codeOfSum(a, b) {
      let code = 0;
      for (let place = 0; place < a.length; place++) code += sums[a[place]][b[place]] * placeValues[place];
      return code;
    },
  };
}
