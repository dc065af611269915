// The editor's answers for more states, lines, honeycombs, wiring and other goals.
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { range, sum } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { answerFor } from '@/lib/switches/answer';
import { explainProof } from '@/lib/switches/describe-answer';
import { formatDrawingLink, goalBoards, parseDrawingLink, stepLights } from '@/lib/switches/drawing';
import { solutionCount } from '@/lib/switches/elimination';
import { shapeFor } from '@/lib/switches/layouts';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import {
  affectedCells,
  boardSolvedBy,
  boardWith,
  filledBoard,
  PLAIN,
  pressAll,
  STATE_COUNTS,
} from '@/lib/switches/rules';
import { isSolvable, parOf } from '@/lib/switches/solver';
import { STARTS } from '@/lib/switches/starts';
import { TODAY } from './support';

const answerTo = (board) => answerFor(parseDrawingLink(`board=${board}`, TODAY).value);
const square = (press, side, states) => shapeFor({ rows: side, columns: side, press, wrap: false, states });

/** Searches breadth-first from some boards, by undoing presses. It maps each board that can reach them to its par. */
function parsByBruteForce(goals, wires, states) {
  const pars = new Map(goals.map((lights) => [lights.join(''), 0]));
  for (const [key, par] of pars) {
    for (const targets of wires) {
      const before = [...key].map(
        (light, cell) => (Number(light) + (targets.includes(cell) ? states - 1 : 0)) % states,
      );
      if (!pars.has(before.join(''))) pars.set(before.join(''), par + 1);
    }
  }
  return pars;
}

describe('known values', () => {
  it.each([
    ['plus', 3, '1/5 1/5 1/23 1/23 1/29'],
    ['plus', 4, '16/4 9/8 64/12 25/16 144/20'],
    ['plus', 5, '4/15 27/18 16/29 25/51 108/51'],
    ['lines', 3, '16/3 1/9 16/15 5/impossible 16/9'],
    ['lines', 4, '1/16 729/8 1/16 1/32 729/32'],
    ['hex', 5, '8/8 9/22 64/impossible 25/19 72/46'],
    ['hex', 7, '16/7 243/14 256/21 625/28 3888/35'],
  ])('solutions and all-dark par of %s with a side of %i, for two to six states', (press, side, values) => {
    const shapes = STATE_COUNTS.map((states) => square(press, side, states));
    expect(
      shapes.map((shape) => `${solutionCount(shape)}/${parOf(filledBoard(shape, 0)) ?? 'impossible'}`).join(' '),
    ).toBe(values);
  });

  const sevenRows = (sign) => Array(7).fill(sign.repeat(7)).join('-');
  const MERLIN = '1.2.4.5-1.2.3-2.3.5.6-1.4.7-2.4.5.6.8-3.6.9-4.5.7.8-7.8.9-5.6.8.9';

  it.each([
    ['lines-1011-1111-1111-1011', 6],
    [`lines-${sevenRows('0')}&states=4&goal=${sevenRows('2')}`, 14],
    ['hex-1100-11000-110101-1100011-101011-00011-0011', 3],
    ['king-023-231-310&states=4&goal=off', 13],
    ['wired-22133&states=4&goal=same&wires=0-1.2.3-0-3.4.5-0', 3],
    ['00011-00201-10211-11112-11010&states=3&goal=same', 6],
    ['00011-00201-10211-11112-11010&states=3&goal=on', 15],
    ['00011-00201-10211-11112-11010&states=3&goal=off', 15],
    [`wired-010-000-010&goal=111-101-111&wires=${MERLIN}`, 2],
  ])('par of %s', (board, par) => {
    expect(answerTo(board).solution.presses).toHaveLength(par);
  });

  it('the presses of five irregular cubes', () => {
    const { solution } = answerTo('wired-30212&states=4&goal=same&wires=1.3-1.2.3-1.3.5-3.4.5-3.5');
    expect(solution).toEqual({ presses: [2, 3, 3, 3, 4, 4], isShortest: true });
  });

  it('two lights that always change together', () => {
    const answer = answerTo('wired-1100&wires=1.2.4-2.4-3-1.2.3.4');
    expect([answer.proof, english(explainProof(answer))]).toEqual([
      [1, 3],
      expect.stringContaining('always change together'),
    ]);
  });

  it('every board of the magic square can be solved', () => {
    const { picture } = STARTS.find(({ knownFrom }) => knownFrom === 'Merlin');
    expect(picture.wires).toEqual(answerTo(`wired-000-000-000&wires=${MERLIN}`).puzzle.wires);
    expect(range(512).filter((bits) => isSolvable(boardWith(picture, (cell) => (bits >> cell) & 1)))).toHaveLength(512);
  });

  it('the hardest of the 59,049 solvable boards of lines, 4×4, with three states (CSPLib 027)', () => {
    const shape = square('lines', 4, 3);
    const pars = parsByBruteForce(
      [Array(16).fill(2)],
      range(16).map((cell) => affectedCells(shape, cell)),
      3,
    );
    const [hardest, par] = [...pars].at(-1);
    expect([pars.size, par, parOf(boardWith(shape, (cell) => Number(hardest[cell])))]).toEqual([59_049, 10, 10]);
  });
});

it.each(STATE_COUNTS)('par, proof and repair agree with brute force on random wirings with %i states', (states) => {
  const random = createRandom(`wirings ${states}`);
  const seen = { solvable: 0, impossible: 0 };
  for (const turn of range(120)) {
    const cells = range(2 + random({ 2: 7, 3: 5 }[states] ?? 4));
    const wires = cells.map(() => (random(4) === 0 ? [] : cells.filter(() => random(2))));
    const shape = { ...PLAIN, rows: 1, columns: cells.length, press: 'wired', states, wires };
    const pattern = cells.map(() => random(states));
    const goal = ['on', 'off', 'same', pattern][turn % 4];
    const alike = range(states).map((light) => cells.map(() => light));
    const goals = [alike.slice(-1), alike.slice(0, 1), alike, [pattern]][turn % 4];
    const pars = parsByBruteForce(goals, wires, states);
    const solvable = [...pars.keys()];

    const weighted = (weights, lights) => sum(weights.map((weight, cell) => weight * lights[cell])) % states;
    const invariants = range(states ** cells.length)
      .map((code) => cells.map((cell) => Math.floor(code / states ** cell) % states))
      .filter((weights) => wires.every((targets) => sum(targets.map((cell) => weights[cell])) % states === 0))
      .filter((weights) => new Set(goals.map((lights) => weighted(weights, lights))).size === 1);

    for (const attempt of range(6)) {
      const picked = solvable[random(solvable.length)];
      const board = boardWith(shape, (cell) => (attempt % 2 ? Number(picked[cell]) : random(states)));
      const name = formatDrawingLink({ board, goal });
      const { solution, proof, repair } = answerFor({ board, goal });
      expect(solution?.presses.length, name).toBe(pars.get(board.lights.join('')));
      seen[solution ? 'solvable' : 'impossible']++;
      if (solution) {
        expect(goals, name).toContainEqual(pressAll(board, solution.presses).lights);
        continue;
      }
      const proofs = invariants.filter((weights) => weighted(weights, board.lights) !== weighted(weights, goals[0]));
      expect(proofs, name).toContainEqual(cells.map((cell) => proof.filter((other) => other === cell).length));
      expect(proof, name).toHaveLength(Math.min(...proofs.map(sum)));
      const distances = solvable.map((key) => cells.filter((cell) => Number(key[cell]) !== board.lights[cell]).length);
      expect([new Set(repair).size, pars.has(stepLights(board, repair).lights.join(''))], name).toEqual([
        Math.min(...distances),
        true,
      ]);
    }
  }
  expect(Math.min(seen.solvable, seen.impossible)).toBeGreaterThan(100);
});

it('lists each quiet pattern once, where one is twice another', () => {
  const shape = square('plus', 5, 4);
  const patterns = fewQuietPatterns(shape);
  expect(new Set(patterns.map(String)).size).toBe(16);
  expect(patterns.filter((cells) => pressAll(filledBoard(shape, 0), cells).lights.some(Boolean))).toEqual([]);
});

it('repairs a light box, whose eight switches can make very few of its boards', () => {
  const random = createRandom('light box');
  const wires = range(35).map((cell) => (cell < 27 ? [] : range(25).filter(() => random(2))));
  const board = boardSolvedBy({ ...PLAIN, rows: 7, press: 'wired', wires }, [28, 30, 33]);
  expect(answerFor({ board: stepLights(board, [3, 20]), goal: 'on' }).repair).toEqual([3, 20]);
});

it.each([
  ['wired-01&wires=2-0', 'No press changes the light with the diamond. But all on needs it to change.'],
  [
    'wired-1000&goal=same&wires=1.2-2.3-3.4-0',
    'Count the lit diamonds: 1, an odd number. A press changes them in pairs, so it stays odd. But all alike needs 0 or 4.',
  ],
  [
    'wired-100&states=4&goal=off&wires=1.2-2.3-1.3',
    'Add up the numbers of the lights with diamonds. A number on a diamond says how many times to count it. They make 2. A press changes that only in fours, but all off needs 0.',
  ],
])('explains why %s is impossible', (board, words) => {
  expect(english(explainProof(answerTo(board)))).toBe(words);
});

it('prefers all lit, where all alike can be had in two ways that are as short', () => {
  const answer = answerTo('wired-01&goal=same&wires=1-2');
  expect(answer.goalBoard).toEqual(goalBoards({ ...answer.drawing, goal: 'on' })[0]);
});
