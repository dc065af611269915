import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '@/lib/shared/lists';
import { createRandom, sample } from '@/lib/shared/random';
import { proofOfImpossibility, solve } from '@/lib/switches/analysis';
import { CLASSICS, formatBoardQuery, formatRows, knownBoard } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { stepLights } from '@/lib/switches/drawing';
import { eliminate, solutionCount } from '@/lib/switches/elimination';
import { reviewGame } from '@/lib/switches/game';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import { fewestChanges } from '@/lib/switches/repair';
import {
  boardSolvedBy,
  boardWith,
  filledBoard,
  isLit,
  litBoard,
  PLAIN,
  pressAll,
  switchesOf,
} from '@/lib/switches/rules';
import { isSolvable, parOf, requirePar, shortestSolution } from '@/lib/switches/solver';
import {
  ALL_RULES,
  ALL_SHAPES,
  anyBoard,
  boardsOf,
  cellsOn,
  CROSS,
  drawnShape,
  gameOn,
  solvableBoard,
} from './support';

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
      fewQuietPatterns(PLAIN)
        .map((cells) => formatRows(stepLights(filledBoard(PLAIN, 0), cells)))
        .sort(),
    ).toEqual([
      '00000-00000-00000-00000-00000',
      '01110-10101-11011-10101-01110',
      '10101-10101-00000-10101-10101',
      '11011-00000-11011-00000-11011',
    ]);
  });

  const ofAllDark = (shape) => `${nullity(shape)}/${solve(filledBoard(shape, 0)).presses.length}`;

  it.each([
    ['diagonal', '0/5 4/8 4/11 0/20 0/33 2/34 8/37'],
    ['king', '0/1 0/4 9/4 0/4 0/9 15/9 0/9'],
    ['knight', '0/9 0/8 0/17 4/12 4/25 8/22 4/33'],
  ])('nullity and all-dark par of the square boards with the %s', (press, values) => {
    expect(squares({ press }).map(ofAllDark).join(' ')).toBe(values);
  });

  it.each([
    [3, 3, [4], '0/8'],
    [5, 5, [12], '2/12'],
    [5, 5, [0, 4, 20, 24], '3/10'],
    [1, 5, [], '1/2'],
    [2, 2, [], '0/4'],
    [2, 3, [], '2/2'],
    [10, 10, [], '0/44'],
    [11, 11, [], '6/55'],
    [12, 12, [], '0/72'],
    [16, 16, [], '8/104'],
    [19, 19, [], '16/141'],
    [20, 20, [], '0/224'],
  ])('nullity and all-dark par of %i×%i without %j', (rows, columns, holes, values) => {
    expect(ofAllDark({ ...PLAIN, rows, columns, holes })).toBe(values);
  });

  it('the solutions of wrapped boards with other press shapes', () => {
    const count = (press, side, states) =>
      solutionCount({ ...PLAIN, rows: side, columns: side, wrap: true, press, states });
    expect([count('knight', 9, 2), count('knight', 9, 3), count('diagonal', 8, 3)]).toEqual([
      2 ** 24,
      3 ** 17,
      3 ** 10,
    ]);
  });

  it('the most solutions that a board has with the plus', () => {
    const most = (states) =>
      Math.max(...ALL_SHAPES.filter((shape) => shape.states === states && shape.press === 'plus').map(nullity));
    expect([most(2), nullity({ ...PLAIN, rows: 7, columns: 9, wrap: true })]).toEqual([14, 14]);
    expect([most(3), nullity({ ...PLAIN, wrap: true, states: 3 })]).toEqual([8, 8]);
  });
});

/**
 * Par of every solvable 5×5, by its dark lights as bits: a breadth-first search that shares nothing with the solver.
 */
function searchAllPlainBoards() {
  const masks = range(25).map((cell) => sum(range(25).map((light) => (reaches(PLAIN, cell, light) ? 2 ** light : 0))));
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

  it('solves any board that can be drawn, and calls it the shortest up to 2²⁰ solutions', () => {
    fc.assert(
      fc.property(
        drawnShape.chain((shape) => cellsOn(shape).map((cells) => [boardSolvedBy(shape, cells), cells])),
        ([board, cells]) => {
          const { presses, isShortest } = solve(board);
          expect(isLit(pressAll(board, presses))).toBe(true);
          expect(isShortest).toBe(isLit(board) || solutionCount(board) <= 2 ** 20);
          if (isShortest) expect(presses.length).toBeLessThanOrEqual(cells.length);
        },
      ),
    );
  });

  it.each([2, 3])('still finds a few presses among too many solutions, with %i states', (states) => {
    const board = boardSolvedBy({ ...PLAIN, rows: 9, columns: 9, press: 'knight', wrap: true, states }, [7, 44, 80]);
    expect(solve(board)).toEqual({ presses: [7, 44, 80], isShortest: false });
  });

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
});

/** Whether a press reaches a light, from the rules as the manual gives them, and not from `affectedCells`. */
function reaches({ rows, columns, press, wrap }, from, to) {
  const distances = (a, b, side) => (wrap ? [-2, -1, 0, 1, 2] : [0]).map((laps) => Math.abs(a - b + laps * side));
  const steps = { plus: ['01'], diagonal: ['11'], king: ['01', '11'], knight: ['12'] }[press];
  return distances(Math.floor(from / columns), Math.floor(to / columns), rows).some((down) =>
    distances(from % columns, to % columns, columns).some((across) =>
      ['00', ...steps].includes([down, across].sort().join('')),
    ),
  );
}

/** Every solvable board of a shape with its par, and every quiet pattern, by trying every way to press it. */
function tryEverything(shape) {
  const { states } = shape;
  const cells = switchesOf(shape);
  const reachers = range(shape.rows * shape.columns).map((light) =>
    cells.filter((cell) => reaches(shape, cell, light)),
  );
  const [pars, quiet] = [new Map(), []];
  for (const code of range(states ** cells.length)) {
    const counts = boardWith(shape, (cell) => Math.floor(code / states ** cells.indexOf(cell)) % states).lights;
    const board = boardWith(shape, (light) => states - 1 - (sum(reachers[light].map((cell) => counts[cell])) % states));
    const key = board.lights.join('');
    pars.set(key, Math.min(pars.get(key) ?? Infinity, sum(counts)));
    if (isLit(board)) quiet.push(counts);
  }
  return { pars, quiet };
}

it.each(ALL_RULES)('par, proof and repair agree with brute force: $press, wrap $wrap, $states states', (rules) => {
  const random = createRandom('brute force');
  const shapes = [
    [1, 1],
    [1, 5],
    [2, 2],
    [4, 2],
    [3, 3],
    [3, 3, 1],
    [3, 4, 4],
    [4, 4, 8],
    [5, 5, 17],
    ...(rules.states === 2
      ? [
          [3, 4],
          [4, 4, 3],
        ]
      : []),
  ];
  for (const [rows, columns, count = 0] of shapes) {
    const holes = sample(random, range(rows * columns), count).sort((a, b) => a - b);
    const shape = { ...rules, rows, columns, holes };
    const { pars, quiet } = tryEverything(shape);
    const solvable = [...pars.keys()];
    expect(solutionCount(shape)).toBe(quiet.length);
    for (const turn of range(40)) {
      const lights = solvable[random(solvable.length)];
      const board = boardWith(shape, (cell) => (turn % 2 ? Number(lights[cell]) : random(rules.states)));
      const [name, par] = [formatBoardQuery(board), pars.get(board.lights.join(''))];
      expect([parOf(board), solve(board)?.presses.length], name).toEqual([par, par]);
      if (par !== undefined) continue;
      const changes = solvable.map(
        (other) => board.lights.filter((light, cell) => light !== Number(other[cell])).length,
      );
      expect(new Set(fewestChanges(board)).size, name).toBe(Math.min(...changes));
      const proves = (counts) =>
        sum(counts.map((times, cell) => times * (board.lights[cell] + 1))) % rules.states !== 0;
      expect(proofOfImpossibility(board), name).toHaveLength(Math.min(...quiet.filter(proves).map(sum)));
    }
  }
});

describe('an impossible board', () => {
  it('has no par, and is never scored as par 0', () => {
    const start = knownBoard('01111-11111-11111-11111-11111');
    expect(parOf(start)).toBeUndefined();
    expect(() => requirePar(start)).toThrow('board=01111-11111-11111-11111-11111');
    expect(() => switches.scoreOf(gameOn(start))).toThrow('has no solution');
  });

  const impossible = anyBoard.filter((board) => !isSolvable(board));
  const drawnImpossible = drawnShape.chain(boardsOf).filter((board) => !isSolvable(board));

  it('has a proof: a sum that no press changes and that the goal does not share', () => {
    fc.assert(
      fc.property(fc.oneof(impossible, drawnImpossible), (board) => {
        const proof = proofOfImpossibility(board);
        const total = ({ lights }) => sum(proof.map((cell) => lights[cell])) % board.states;
        for (const cell of switchesOf(board)) expect(total(pressAll(board, [cell]))).toBe(total(board));
        expect(total(litBoard(board))).not.toBe(total(board));
      }),
    );
    expect(proofOfImpossibility(CROSS)).toBeUndefined();
  });

  it('is repaired by the fewest changes', () => {
    const canRepair = (board, changes, from = 0) =>
      isSolvable(board) ||
      (changes > 0 &&
        switchesOf(board)
          .filter((cell) => cell >= from)
          .some((cell) =>
            range(board.states - 1).some((extra) =>
              canRepair(stepLights(board, Array(extra + 1).fill(cell)), changes - 1, cell + 1),
            ),
          ));
    fc.assert(
      // A wired board can have more lights than presses, and then its repair may be out of reach.
      fc.property(
        impossible.filter(({ wires, states }) => !wires && states <= 3),
        (board) => {
          const steps = fewestChanges(board);
          expect(isSolvable(stepLights(board, steps))).toBe(true);
          // Brute force can rule out up to two changes on any board.
          expect(canRepair(board, Math.min(new Set(steps).size - 1, 2))).toBe(false);
        },
      ),
    );
    expect(fewestChanges(CROSS)).toEqual([]);
  });

  it('is repaired on a large board too, or said to be out of reach', () => {
    const withSlip = (rules) => stepLights(boardSolvedBy({ ...PLAIN, ...rules }, [40, 90]), [0]);
    expect(fewestChanges(withSlip({ rows: 19, columns: 19 }))).toHaveLength(1);
    const beyond = withSlip({ rows: 20, columns: 20, press: 'king', states: 3 });
    expect([isSolvable(beyond), fewestChanges(beyond)]).toEqual([false, undefined]);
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
