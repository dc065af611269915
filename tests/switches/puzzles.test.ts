import { describe, expect, it } from 'vitest';
import { addDays, weekday } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { classicName, formatBoardQuery, formatRows } from '@/lib/switches/board-link';
import { bandsOf, DIFFICULTIES, difficultyOf, generateBoard } from '@/lib/switches/generator';
import { CHAPTERS, LEVELS } from '@/lib/switches/levels';
import { dailyBoard, dealClassic, levelPuzzle } from '@/lib/switches/puzzle';
import { isLit, PLAIN, pressAll } from '@/lib/switches/rules';
import { parOf, shortestSolution } from '@/lib/switches/solver';
import pinned from '../fixtures/switches/puzzles.json';
import { ALL_SHAPES } from './support';

const isWinnable = (board) => !isLit(board) && isLit(pressAll(board, shortestSolution(board)));

it.each([
  [undefined, [], ['cross', 'diamond', 'ring']],
  ['ring', [], ['cross', 'diamond']],
  ['ring', ['cross'], ['diamond']],
  ['ring', ['cross', 'diamond'], ['cross', 'diamond']],
])('after %s, with %j unfinished, deals %j', (last, unfinished, names) => {
  const random = createRandom('deal');
  expect(new Set(range(40).map(() => classicName(dealClassic(random, last, unfinished).start)))).toEqual(
    new Set(names),
  );
});

describe('levels', () => {
  const boards = range(LEVELS.length).map((index) => levelPuzzle(index + 1).start);

  it('are the sixty that were released, all different and all winnable', () => {
    expect(boards.map(formatBoardQuery)).toEqual(pinned.levels);
    expect(new Set(pinned.levels).size).toBe(60);
    expect(boards.filter(isWinnable)).toHaveLength(60);
  });

  it('start at one press, and rise by par through each chapter', () => {
    expect(parOf(boards[0])).toBe(1);
    for (const { levels } of CHAPTERS) {
      const pars = levels.map((level) => parOf(boards[LEVELS.indexOf(level)]));
      expect(pars).toEqual(pars.toSorted((a, b) => a - b));
    }
  });

  it('bring in sizes, wrapping and three states one at a time', () => {
    const news = [({ rows }) => rows !== 5, ({ wrap }) => wrap, ({ states }) => states === 3];
    expect(news.map((isNew) => boards.findIndex(isNew) + 1)).toEqual([21, 31, 41]);
    expect([20, 30, 40].map((index) => news.filter((isNew) => isNew(boards[index])).length)).toEqual([1, 1, 1]);
  });
});

describe('dailies', () => {
  it('are the ones that were released', () => {
    for (const [date, rows] of Object.entries(pinned.dailies)) expect(formatRows(dailyBoard(date)), date).toBe(rows);
  });

  it('can be won for ten years, and grow harder from Monday to Sunday', () => {
    const pars = range(7).map(() => new Set());
    for (const date of range(3653).map((day) => addDays('2027-01-01', day))) {
      const board = dailyBoard(date);
      expect(isWinnable(board), date).toBe(true);
      pars[weekday(date)].add(parOf(board));
    }
    expect(pars.map((day) => [...day].sort())).toEqual([[4, 5], [6], [7, 8], [9], [10, 11], [12, 13], [14, 15]]);
  });
});

describe('free play', () => {
  it('has the bands 3–6, 7–10 and 11–15 on the plain 5×5', () => {
    expect(Object.values(bandsOf(PLAIN))).toEqual([
      { least: 3, most: 6 },
      { least: 7, most: 10 },
      { least: 11, most: 15 },
    ]);
  });

  it('deals each par of a band about equally often, on ever new boards', () => {
    const random = createRandom('hard');
    const boards = range(500).map(() => generateBoard(PLAIN, 'hard', random));
    for (const par of [11, 12, 13, 14, 15]) {
      const dealt = boards.filter((board) => parOf(board) === par);
      expect(Math.abs(dealt.length - 100)).toBeLessThan(30);
      expect(new Set(dealt.map(formatRows)).size).toBeGreaterThan(dealt.length * 0.9);
    }
  });

  it('deals winnable boards inside their band on every shape', () => {
    const random = createRandom('shapes');
    for (const shape of ALL_SHAPES) {
      for (const difficulty of DIFFICULTIES) {
        const board = generateBoard(shape, difficulty, random);
        const { least, most } = bandsOf(shape)[difficulty];
        const par = parOf(board);
        expect(isWinnable(board) && par >= least && par <= most, `${formatBoardQuery(board)} ${difficulty}`).toBe(true);
        expect(difficultyOf(shape, par)).toBe(difficulty);
      }
    }
  });
});
