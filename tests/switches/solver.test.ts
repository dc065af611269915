import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '@/lib/shared/lists';
import { CLASSICS, formatRows } from '@/lib/switches/board-link';
import { asPuzzle, stepLights } from '@/lib/switches/drawing';
import { eliminate } from '@/lib/switches/elimination';
import { reviewGame } from '@/lib/switches/game';
import { fewestChanges, proofOfImpossibility, quietPatterns } from '@/lib/switches/impossible';
import { knownBoard } from '@/lib/switches/puzzle';
import { filledBoard, isLit, litBoard, PLAIN, pressAll, reachOf } from '@/lib/switches/rules';
import { isSolvable, parOf, shortestSolution } from '@/lib/switches/solver';
import { ALL_SHAPES, anyBoard, CROSS, solvableBoard } from './support';

const squares = (rules = {}) => range(7).map((index) => ({ ...PLAIN, rows: index + 3, columns: index + 3, ...rules }));
const nullity = (shape) => eliminate(shape).quiet.length;

describe('published values', () => {
  it('par of ring, cross and diamond', () => {
    expect([...CLASSICS.values()].map((rows) => parOf(knownBoard(rows)))).toEqual([9, 4, 10]);
  });

  it('nullity of the square boards (OEIS A159257, A165738)', () => {
    expect(squares().map(nullity)).toEqual([0, 4, 2, 0, 0, 0, 8]);
    expect(squares({ wrap: true }).map(nullity)).toEqual([4, 0, 8, 8, 0, 0, 4]);
    expect(nullity({ ...PLAIN, states: 3 })).toBe(3);
  });

  it('par of the all-dark boards (OEIS A075464)', () => {
    expect(squares().map((shape) => parOf(filledBoard(shape, 0)))).toEqual([5, 4, 15, 28, 33, 40, 25]);
  });

  it('the quiet patterns of the 5×5', () => {
    expect(
      quietPatterns(PLAIN)
        .map((counts) => formatRows({ ...PLAIN, lights: [...counts] }))
        .sort(),
    ).toEqual([
      '00000-00000-00000-00000-00000',
      '01110-10101-11011-10101-01110',
      '10101-10101-00000-10101-10101',
      '11011-00000-11011-00000-11011',
    ]);
  });

  it('the most solutions that a board has', () => {
    const most = (states) => Math.max(...ALL_SHAPES.filter((shape) => shape.states === states).map(nullity));
    expect([most(2), nullity({ rows: 7, columns: 9, wrap: true, states: 2 })]).toEqual([14, 14]);
    expect([most(3), nullity({ ...PLAIN, wrap: true, states: 3 })]).toEqual([8, 8]);
  });
});

/** Par of every solvable 5×5, by its dark lights as bits: a breadth-first search that shares nothing with the solver. */
function searchAllPlainBoards() {
  const masks = range(25).map((cell) => sum(reachOf(PLAIN, cell).map((reached) => 2 ** reached)));
  const pars = new Int8Array(2 ** 25).fill(-1);
  const queue = new Int32Array(2 ** 23);
  pars[0] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (const mask of masks) {
      const next = queue[head] ^ mask;
      if (pars[next] < 0) pars[(queue[tail++] = next)] = pars[queue[head]] + 1;
    }
  }
  return pars;
}

describe('the solver', () => {
  it('agrees with an exhaustive search of the 5×5, which gives the published counts', () => {
    const pars = searchAllPlainBoards();
    const counts = Array(16).fill(0);
    const wrong = [];
    for (let bits = 0; bits < pars.length; bits++) {
      const par = pars[bits] < 0 ? undefined : pars[bits];
      if (par !== undefined) counts[par]++;
      if (par !== 15 && bits % 499 !== 0) continue;
      if (parOf({ ...PLAIN, lights: range(25).map((cell) => 1 - ((bits >> cell) & 1)) }) !== par) wrong.push(bits);
    }
    expect(wrong).toEqual([]);
    expect(counts).toEqual([
      1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934, 383670, 82614, 7350,
    ]);
  });

  it.each([{ wrap: true }, { wrap: false }])(
    'agrees with an exhaustive search of the three-state 3×3, %o',
    ({ wrap }) => {
      const lit = litBoard({ rows: 3, columns: 3, wrap, states: 3 });
      const found = new Map([[formatRows(lit), { board: lit, par: 0 }]]);
      for (const { board, par } of found.values()) {
        expect(parOf(board)).toBe(par);
        for (const cell of range(9)) {
          const before = pressAll(board, [cell, cell]);
          if (!found.has(formatRows(before))) found.set(formatRows(before), { board: before, par: par + 1 });
        }
      }
      expect(found.size).toBe(3 ** (9 - nullity(lit)));
    },
  );

  it('lights any solvable board, and each hint from it brings the goal one nearer', () => {
    fc.assert(
      fc.property(solvableBoard, (board) => {
        const solution = shortestSolution(board);
        expect(isLit(pressAll(board, solution))).toBe(true);
        if (solution.length > 0) expect(parOf(pressAll(board, [solution[0]]))).toBe(solution.length - 1);
      }),
      { numRuns: 500 },
    );
  });

  it('solves for all off', () => {
    fc.assert(
      fc.property(solvableBoard, (puzzle) => {
        const board = stepLights(puzzle, range(puzzle.lights.length));
        expect(pressAll(board, shortestSolution(asPuzzle({ board, goal: 'off' })))).toEqual(filledBoard(board, 0));
      }),
    );
  });
});

describe('an impossible board', () => {
  const impossible = anyBoard.filter((board) => !isSolvable(board));

  it('has a proof: a sum that no press changes and that the goal does not share', () => {
    fc.assert(
      fc.property(impossible, (board) => {
        const proof = proofOfImpossibility(board);
        const total = ({ lights }) => sum(proof.map((cell) => lights[cell])) % board.states;
        for (const cell of range(board.lights.length)) expect(total(pressAll(board, [cell]))).toBe(total(board));
        expect(total(litBoard(board))).not.toBe(total(board));
      }),
    );
    expect(proofOfImpossibility(CROSS)).toBeUndefined();
  });

  it('is repaired by the fewest changes', () => {
    const canRepair = (board, changes, from = 0) =>
      isSolvable(board) ||
      (changes > 0 &&
        range(board.lights.length)
          .slice(from)
          .some((cell) =>
            range(board.states - 1).some((extra) =>
              canRepair(stepLights(board, Array(extra + 1).fill(cell)), changes - 1, cell + 1),
            ),
          ));
    fc.assert(
      fc.property(impossible, (board) => {
        const steps = fewestChanges(board);
        expect(isSolvable(stepLights(board, steps))).toBe(true);
        // Brute force can rule out up to two changes on any board.
        expect(canRepair(board, Math.min(new Set(steps).size - 1, 2))).toBe(false);
      }),
    );
    expect(fewestChanges(CROSS)).toEqual([]);
  });

  it('is repaired into a puzzle, not into a finished board', () => {
    const board = knownBoard('01111-11111-11111-11111-11111');
    expect(fewestChanges(board)).toHaveLength(1);
    expect(parOf(stepLights(board, fewestChanges(board)))).toBeGreaterThan(0);
  });
});

it('reviews each press as useful or wasted', () => {
  const review = reviewGame(CROSS, [0, 2, 0, 10, 14, 22]);
  expect(review.map(({ useful }) => useful)).toEqual([false, true, true, true, true, true]);
  expect(review.map(({ solution }) => solution.length)).toEqual([4, 5, 4, 3, 2, 1]);
});
