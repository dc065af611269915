import { countAt, dot } from './counts';
import { stepLights } from './drawing';
import { eliminate } from './elimination';
import { whyUnplayable } from './playable';
import { type Board, isLit, switchesOf } from './rules';
import { shortfall } from './solver';

/** A syndrome is packed into one small integer. */
const BITS = 30;
/** Where the search gives up. A playable shape has so few syndromes that it never does. */
const MOST_LOOKUPS = 3_000_000;
const MOST_KEPT = 200_000;

/** One light, stepped once or twice, and how that shifts the syndrome. */
interface Change {
  steps: number[];
  shift: number;
}

/**
 * Steps for `stepLights` that make a board solvable by changing the fewest lights; undefined if that is out of reach.
 * A board's sums against the basis of quiet patterns form its syndrome, which is zero exactly when it is solvable,
 * and each change of one light shifts it by a fixed amount. So the answer is a shortest path among syndromes. The
 * search widens one change at a time, until two paths that it knows add up to the target.
 */
export function fewestChanges(board: Board): number[] | undefined {
  const { states, lights } = board;
  const { quiet } = eliminate(board);
  if (quiet.length * (states - 1) > BITS) return undefined;
  const { encode, plus, negate } = states === 2 ? MODULO_2 : MODULO_3;
  const needed = shortfall(board);
  const target = encode(quiet.map((pattern) => dot(pattern, needed, states)));

  // Of the changes with one shift, the last is kept. That is a lit light's if it can be, to leave something to solve.
  const byShift = new Map<number, Change>();
  for (const cell of switchesOf(board).sort((a, b) => lights[a] - lights[b])) {
    const shift = encode(quiet.map((pattern) => countAt(pattern, cell)));
    byShift.set(negate(shift), { steps: [cell, cell], shift: negate(shift) });
    byShift.set(shift, { steps: [cell], shift });
  }
  const changes = [...byShift.values()];

  const lastChange = new Map<number, Change | undefined>([[0, undefined]]);
  const pathTo = (syndrome: number): Change[] => {
    const change = lastChange.get(syndrome);
    return change ? [...pathTo(plus(syndrome, negate(change.shift))), change] : [];
  };
  const mayGiveUp = whyUnplayable(board) !== undefined;
  for (let edge = [0], lookups = 0; ;) {
    const repairs = edge
      .filter((syndrome) => lastChange.has(plus(target, negate(syndrome))))
      .map((syndrome) => [...pathTo(syndrome), ...pathTo(plus(target, negate(syndrome)))])
      .sort((a, b) => a.length - b.length)
      .filter(({ length }, _, [shortest]) => length === shortest.length)
      .map((path) => path.flatMap(({ steps }) => steps));
    if (repairs.length > 0) return repairs.find((steps) => !isLit(stepLights(board, steps))) ?? repairs[0];

    lookups += edge.length * changes.length;
    const beyond = [];
    for (const syndrome of edge) {
      if (mayGiveUp && (lookups > MOST_LOOKUPS || lastChange.size > MOST_KEPT)) return undefined;
      for (const change of changes) {
        const next = plus(syndrome, change.shift);
        if (lastChange.has(next)) continue;
        lastChange.set(next, change);
        beyond.push(next);
      }
    }
    edge = beyond;
  }
}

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
const ONES = 0x15555555;

/** As in `add` of `counts.ts`, but with the marks for 1 and for 2 side by side, so that negating swaps them. */
const MODULO_3: Arithmetic = {
  encode: (digits) => digits.reduce((code, digit) => (code << 2) | digit, 0),
  plus(a, b) {
    const mixed = a | MODULO_3.negate(b);
    return MODULO_3.negate(a | b) ^ mixed ^ MODULO_3.negate(mixed);
  },
  negate: (a) => ((a & ONES) << 1) | ((a >> 1) & ONES),
};
