import { describe, expect, it } from 'vitest';
import { addDays, weekday } from '@/lib/shared/dates';
import { range, sum } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { classicName, formatBoardQuery, formatRows } from '@/lib/switches/board-link';
import { bandsOf, DIFFICULTIES, difficultyOf, generateBoard } from '@/lib/switches/generator';
import { CHAPTERS, LEVELS } from '@/lib/switches/levels';
import { holesOf, OUTLINES } from '@/lib/switches/outlines';
import { whyUnplayable } from '@/lib/switches/playable';
import { dailyBoard, levelPuzzle, randomClassic } from '@/lib/switches/puzzle';
import { affectedCells, filledBoard, isLit, PLAIN, pressAll, switchesOf } from '@/lib/switches/rules';
import { parOf, shortestSolution } from '@/lib/switches/solver';
import pinned from '../fixtures/switches/puzzles.json';
import { ALL_RULES, ALL_SHAPES } from './support';

const isWinnable = (board) => !isLit(board) && isLit(pressAll(board, shortestSolution(board)));

it.each([
  [undefined, [], ['cross', 'diamond', 'ring']],
  ['ring', [], ['cross', 'diamond']],
  ['ring', ['cross'], ['diamond']],
  ['ring', ['cross', 'diamond'], ['cross', 'diamond']],
])('after %s, with %j unfinished, deals %j', (last, unfinished, names) => {
  const random = createRandom('deal');
  expect(new Set(range(40).map(() => classicName(randomClassic(random, last, unfinished).start)))).toEqual(
    new Set(names),
  );
});

describe('levels', () => {
  const boards = range(LEVELS.length).map((index) => levelPuzzle(index + 1).start);

  it('are the ninety that were released, all different and all winnable', () => {
    expect(boards.map(formatBoardQuery)).toEqual(pinned.levels);
    expect(new Set(pinned.levels).size).toBe(90);
    expect(boards.filter(isWinnable)).toHaveLength(90);
  });

  it('start at one press, and rise by par through each chapter', () => {
    expect(parOf(boards[0])).toBe(1);
    expect(CHAPTERS.flatMap(({ levels }) => levels)).toEqual(range(90).map((index) => index + 1));
    for (const { levels } of CHAPTERS) {
      const pars = levels.map((level) => parOf(boards[level - 1]));
      expect(pars).toEqual(pars.toSorted((a, b) => a - b));
    }
  });

  it('bring in sizes, wrapping and three states one at a time', () => {
    const news = [({ rows }) => rows !== 5, ({ wrap }) => wrap, ({ states }) => states === 3];
    expect(news.map((isNew) => boards.findIndex(isNew) + 1)).toEqual([21, 31, 41]);
    expect([20, 30, 40].map((index) => news.filter((isNew) => isNew(boards[index])).length)).toEqual([1, 1, 1]);
  });

  it('bring in holes and each press shape alone, in chapters that start at one press', () => {
    const news = [
      ({ holes }) => holes.length > 0,
      ...['diagonal', 'king', 'knight'].map(
        (name) =>
          ({ press }) =>
            press === name,
      ),
    ];
    const firsts = news.map((isNew) => boards.findIndex(isNew));
    expect(firsts.map((index) => index + 1)).toEqual([61, 71, 76, 81]);
    expect(firsts.map((index) => news.filter((isNew) => isNew(boards[index])).length)).toEqual([1, 1, 1, 1]);
    expect([60, 70, 80].map((index) => parOf(boards[index]))).toEqual([1, 1, 1]);
  });

  /** For each dark light in reading order, presses the switch that `pick` names. */
  const chaseScoresPar = (pick) => (start) => {
    let [board, count] = [start, 0];
    for (const light of switchesOf(start)) {
      const cell = board.lights[light] === 0 ? pick(board, light) : undefined;
      if (cell !== undefined) [board, count] = [pressAll(board, [cell]), count + 1];
    }
    return isLit(board) && count === parOf(start);
  };
  const below = (board, light) => switchesOf(board).find((cell) => cell === light + board.columns);
  const lastToReach = (board, light) => Math.max(...affectedCells(board, light));

  it.each([below, lastToReach])('from 61 on, are not won at par by a blind chase past each third: %o', (pick) => {
    expect(chaseScoresPar(pick)(boards[60])).toBe(true);
    const later = boards.filter((_, index) => index >= 60 && index % 10 >= 3);
    expect(later.filter(chaseScoresPar(pick)).map(formatBoardQuery)).toEqual([]);
  });

  it('from 61 on, can be won at par by presses that each turn on as many lights as any', () => {
    const canBeSeen = (board) => {
      const next = switchesOf(board).map((cell) => pressAll(board, [cell]));
      const most = Math.max(...next.map(({ lights }) => sum(lights)));
      return (
        isLit(board) ||
        next.some((after) => sum(after.lights) === most && parOf(after) < parOf(board) && canBeSeen(after))
      );
    };
    expect(boards.slice(60).filter(canBeSeen)).toHaveLength(30);
    expect(Math.max(...boards.slice(60).map(parOf))).toBe(7);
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

  it('keeps Easy easy on a large board with three states', () => {
    expect(bandsOf({ ...PLAIN, rows: 7, columns: 7, states: 3 }).easy).toEqual({ least: 3, most: 6 });
  });

  it.each([
    ['middle', '00000-00000-00h00-00000-00000'],
    ['corners', 'h000h-00000-00000-00000-h000h'],
    ['diamond', 'hh0hh-h000h-00000-h000h-hh0hh'],
  ])('cuts the holes called %s', (outline, rows) => {
    expect(formatRows(filledBoard({ ...PLAIN, holes: holesOf(outline, PLAIN) }, 0))).toBe(rows);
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
    const cut = ALL_RULES.flatMap((rules) =>
      [
        [3, 3],
        [5, 5],
        [6, 9],
      ].flatMap(([rows, columns]) =>
        OUTLINES.map((outline) => ({ ...rules, rows, columns, holes: holesOf(outline, { rows, columns }) })),
      ),
    );
    const shapes = [...ALL_SHAPES.filter(({ press }) => press === 'plus'), ...cut].filter(
      (shape) => !whyUnplayable(shape),
    );
    for (const shape of shapes) {
      expect(bandsOf(shape).easy.most).toBeLessThanOrEqual(6);
      for (const difficulty of DIFFICULTIES) {
        const board = generateBoard(shape, difficulty, random);
        const { least, most } = bandsOf(shape)[difficulty];
        const par = parOf(board);
        expect(isWinnable(board) && par >= least && par <= most, `${formatBoardQuery(board)} ${difficulty}`).toBe(true);
        expect(bandsOf(shape)[difficultyOf(shape, par)]).toEqual({ least, most });
      }
    }
  });
});
