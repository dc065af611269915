import { countAt, dot } from './counts';
import { stepLights } from './drawing';
import { eliminate } from './elimination';
import { whyUnplayable } from './playable';
import { type Board, isLit, switchesOf } from './rules';
import { shortfall } from './solver';

/**
 * A syndrome, which `fewestChanges` explains, is packed into one small integer. So it can have at most this many bits.
 */
const MOST_SYNDROME_BITS = 30;
/**
 * The search gives up at these limits, but never on a playable shape, which has few enough syndromes to search them
 * all.
 */
const MOST_LOOKUPS = 3_000_000;
const MOST_KEPT = 200_000;

/** A change to one light. `steps` lists its cell once or twice, and `shift` is what that adds to the syndrome. */
interface Change {
  steps: number[];
  shift: number;
}

/**
 * Finds the fewest lights to change so that a board becomes solvable, and returns them as steps for `stepLights`.
 * Returns undefined if the search would take too long.
 *
 * For each quiet pattern of the basis, take the weighted sum of how far its lights are from lit. These sums together
 * are the board's syndrome, which is zero exactly when the board is solvable. Changing one light shifts the syndrome by
 * an amount that depends only on that light. So the task is to find the fewest shifts that add up to the syndrome.
 *
 * That is a shortest path, which a breadth-first search finds by meeting in the middle. It spreads from zero, one
 * change at a time, until two of the syndromes that it has visited add up to the target. Their two paths together are
 * the repair, so the search goes only half as deep as the repair is long.
 */
export function fewestChanges(board: Board): number[] | undefined {
  const { states, lights } = board;
  const { quiet } = eliminate(board);
  if (quiet.length * (states - 1) > MOST_SYNDROME_BITS) return undefined;
  const { encode, plus, negate } = states === 2 ? MODULO_2 : MODULO_3;
  const needed = shortfall(board);
  const target = encode(quiet.map((pattern) => dot(pattern, needed, states)));

  // Changes that have the same shift are interchangeable, so only the last of them is kept. The sort puts lit lights
  // last, because darkening a light leaves more of a puzzle to solve than lighting one does.
  const byShift = new Map<number, Change>();
  for (const cell of switchesOf(board).sort((a, b) => lights[a] - lights[b])) {
    const shift = encode(quiet.map((pattern) => countAt(pattern, cell)));
    byShift.set(negate(shift), { steps: [cell, cell], shift: negate(shift) });
    byShift.set(shift, { steps: [cell], shift });
  }
  const changes = [...byShift.values()];

  // This maps each syndrome that has been visited to the last change on a shortest path to it.
  const lastChange = new Map<number, Change | undefined>([[0, undefined]]);
  const pathTo = (syndrome: number): Change[] => {
    const change = lastChange.get(syndrome);
    return change ? [...pathTo(plus(syndrome, negate(change.shift))), change] : [];
  };
  const mayGiveUp = whyUnplayable(board) !== undefined;
  let frontier = [0];
  let lookups = 0;
  for (;;) {
    const paths = frontier
      .filter((syndrome) => lastChange.has(plus(target, negate(syndrome))))
      .map((syndrome) => [...pathTo(syndrome), ...pathTo(plus(target, negate(syndrome)))])
      .sort((a, b) => a.length - b.length);
    if (paths.length > 0) {
      const shortestPaths = paths.filter((path) => path.length === paths[0].length);
      const repairs = shortestPaths.map((path) => path.flatMap(({ steps }) => steps));
      // A repair that lights the whole board leaves nothing to solve, so it is chosen only if there is no other.
      return repairs.find((steps) => !isLit(stepLights(board, steps))) ?? repairs[0];
    }

    lookups += frontier.length * changes.length;
    const nextFrontier = [];
    for (const syndrome of frontier) {
      if (mayGiveUp && (lookups > MOST_LOOKUPS || lastChange.size > MOST_KEPT)) return undefined;
      for (const change of changes) {
        const next = plus(syndrome, change.shift);
        if (lastChange.has(next)) continue;
        lastChange.set(next, change);
        nextFrontier.push(next);
      }
    }
    frontier = nextFrontier;
  }
}

/** Arithmetic on packed syndromes, which works on each digit separately. */
interface Arithmetic {
  encode: (digits: number[]) => number;
  plus: (a: number, b: number) => number;
  negate: (a: number) => number;
}

const MODULO_2: Arithmetic = {
  encode: (digits) => digits.reduce((code, digit) => (code << 1) | digit, 0),
  plus: (a, b) => a ^ b,
  negate: (a) => a,
};

/** The low bit of each two-bit digit. */
const LOW_BITS = 0x15555555;

/**
 * Each digit takes two bits: the low one is set for a 1, and the high one for a 2. Modulo 3, negating swaps 1 and 2, so
 * it swaps those bits. `plus` uses the same formula as `add` in `counts.ts`, which explains it.
 */
const MODULO_3: Arithmetic = {
  encode: (digits) => digits.reduce((code, digit) => (code << 2) | digit, 0),
  plus(a, b) {
    const mixed = a | MODULO_3.negate(b);
    return MODULO_3.negate(a | b) ^ mixed ^ MODULO_3.negate(mixed);
  },
  negate: (a) => ((a & LOW_BITS) << 1) | ((a >> 1) & LOW_BITS),
};
