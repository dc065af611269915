import { range, sum } from '@/lib/shared/lists';
import { stepLights } from './drawing';
import { dot, eliminate } from './elimination';
import { type Board, cellsOf, isLit, type Shape } from './rules';
import { shortfall } from './solver';

/** Every press pattern that changes nothing, as a count for each cell. The first is the empty one. */
export function quietPatterns(shape: Shape): Uint8Array[] {
  const { states } = shape;
  return eliminate(shape).quiet.reduce<Uint8Array[]>(
    (patterns, basis) =>
      range(states).flatMap((times) =>
        patterns.map((pattern) => pattern.map((count, cell) => (count + times * basis[cell]) % states)),
      ),
    [new Uint8Array(shape.rows * shape.columns)],
  );
}

/**
 * The cells of the smallest quiet pattern that proves a board impossible; a cell that weighs two is listed twice.
 * No press changes the weighted sum of those lights, modulo the states, and it differs from the goal's.
 */
export function proofOfImpossibility(board: Board): number[] | undefined {
  const needed = shortfall(board);
  const proofs = quietPatterns(board).filter((pattern) => dot(pattern, needed, board.states) !== 0);
  if (proofs.length === 0) return undefined;
  const sizes = proofs.map(sum);
  return cellsOf(proofs[sizes.indexOf(Math.min(...sizes))]);
}

/**
 * Steps for `stepLights` that make a board solvable by changing the fewest lights. A board's sums against the
 * basis of quiet patterns form its syndrome, which is zero exactly when it is solvable, and each change of one light
 * shifts the syndrome by a fixed amount. So the answer is a shortest path among at most 2^14 syndromes.
 */
export function fewestChanges(board: Board): number[] {
  const { states } = board;
  const { quiet } = eliminate(board);
  const encode = (digits: number[]): number => digits.reduce((code, digit) => code * states + (digit % states), 0);
  const changes = range(board.lights.length).flatMap((cell) =>
    range(states - 1).map((extra) => ({
      steps: Array<number>(extra + 1).fill(cell),
      shift: encode(quiet.map((pattern) => pattern[cell] * (extra + 1))),
    })),
  );
  const needed = shortfall(board);
  const target = encode(quiet.map((pattern) => dot(pattern, needed, states)));

  // A Map visits entries that are added while it is iterated, which makes this a breadth-first search.
  const paths = new Map<number, number[]>([[0, []]]);
  let finishing: number[] | undefined;
  for (const [syndrome, path] of target === 0 ? [] : paths) {
    if (finishing && new Set(path).size >= new Set(finishing).size) break;
    for (const { steps, shift } of changes) {
      const next = addDigits(syndrome, shift, states);
      if (next === target) {
        // Among repairs of one size, prefer one that leaves something to solve.
        if (!isLit(stepLights(board, [...path, ...steps]))) return [...path, ...steps];
        finishing = [...path, ...steps];
      } else if (!paths.has(next)) paths.set(next, [...path, ...steps]);
    }
  }
  return finishing ?? [];
}

/** Adds two numbers digit by digit in a base, without carrying. */
function addDigits(a: number, b: number, base: number): number {
  if (base === 2) return a ^ b;
  return a === 0 || b === 0
    ? a + b
    : ((a + b) % base) + base * addDigits(Math.floor(a / base), Math.floor(b / base), base);
}

/** More than this cannot be tried one by one. */
const FEW = 16;

/** The cells of each quiet pattern, the empty one first. Undefined where there are too many to offer. */
export function fewQuietPatterns(shape: Shape): number[][] | undefined {
  return shape.states ** eliminate(shape).quiet.length > FEW ? undefined : quietPatterns(shape).map(cellsOf);
}
