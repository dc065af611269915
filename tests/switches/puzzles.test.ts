import { describe, expect, it } from 'vitest';
import { addDays, weekday } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { classicName, formatBoardQuery, formatRows } from '@/lib/switches/board-link';
import { bandsOf, DIFFICULTIES, difficultyOf, generateBoard } from '@/lib/switches/generator';
import { shapeFor, withRandomWires } from '@/lib/switches/layouts';
import { holesOf, OUTLINES } from '@/lib/switches/outlines';
import { whyUnplayable } from '@/lib/switches/playable';
import { dailyBoard, randomClassic } from '@/lib/switches/puzzle';
import { filledBoard, PLAIN, PRESS_SHAPES, STATE_COUNTS } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';
import pinned from '../fixtures/switches/puzzles.json';
import { ALL_RULES, ALL_SHAPES, isWinnable } from './support';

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

describe('Classic dailies', () => {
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
    const otherRules = PRESS_SHAPES.flatMap((press) =>
      STATE_COUNTS.map((states, index) => {
        const whole = shapeFor({ rows: 3 + index, columns: 5, press, wrap: false, states });
        const shape = { ...whole, holes: holesOf(OUTLINES[index % OUTLINES.length], whole) };
        return shape.wires ? withRandomWires(shape, random) : shape;
      }),
    );
    const shapes = [...ALL_SHAPES.filter(({ press }) => press === 'plus'), ...cut, ...otherRules].filter(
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
