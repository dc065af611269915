import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { range, sum } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { BOTTOM_ROWS, chase, finishedChase, solveByChasing } from '@/lib/switches/chase';
import { reviewGame } from '@/lib/switches/game';
import { LESSONS } from '@/lib/switches/lessons';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import { boardSolvedBy, isLit, PLAIN, pressAll } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';
import { adviceWhenStuck } from '@/lib/switches/stuck';
import { CROSS, gameOn, RING } from './support';

describe('chasing', () => {
  it('has a table of seven bottom rows', () => {
    expect([...BOTTOM_ROWS.keys()].sort()).toEqual(['00011', '00100', '01001', '01110', '10010', '10101', '11000']);
  });

  it('solves every board, in about 19.2 presses against a par of 9.9', () => {
    const random = createRandom('chase');
    const boards = range(4000).map(() =>
      boardSolvedBy(
        PLAIN,
        range(25).filter(() => random(2)),
      ),
    );
    const solutions = boards.map(solveByChasing);
    expect(boards.every((board, index) => isLit(pressAll(board, solutions[index])))).toBe(true);
    expect(sum(solutions.map(({ length }) => length)) / boards.length).toBeCloseTo(19.2, 0);
    expect(sum(boards.map(parOf)) / boards.length).toBeCloseTo(9.9, 0);
  });

  it('needs the table once only the bottom row is dark, and until a press leaves the top row', () => {
    const chased = chase(RING);
    const bottomRow = pressAll(RING, chased).lights.slice(-5).join('');
    const games = [chased.slice(0, -1), chased, [...chased, 0, 1], [...chased, 0, 5], solveByChasing(RING)];
    expect(games.map((moves) => finishedChase(RING, moves))).toEqual([
      undefined,
      { bottomRow, topPresses: [] },
      { bottomRow, topPresses: [0, 1] },
      undefined,
      undefined,
    ]);
  });

  it('has no table for other rules', () => {
    const lights = [...'1'.repeat(20), ...'00011'].map(Number);
    const shapes = [{}, { wrap: true }, { press: 'king' }];
    expect(shapes.map((rules) => finishedChase({ ...PLAIN, ...rules, lights }, [])?.bottomRow)).toEqual([
      '00011',
      undefined,
      undefined,
    ]);
  });
});

function follow({ start, advise }, mistakes = [], pattern = []) {
  const moves = [...mistakes];
  while (!isLit(pressAll(start, moves)) && moves.length < 100) moves.push(advise(start, moves, pattern).cells[0]);
  return { moves, won: isLit(pressAll(start, moves)), passed: advise(start, moves, pattern).passed ?? false };
}

describe.each(LESSONS)('the lesson "$id"', (lesson) => {
  it('leads to a win after any mistakes', () => {
    fc.assert(fc.property(fc.array(fc.nat(24)), (mistakes) => follow(lesson, mistakes).won));
  });
});

it('keeps each lesson at the number that its link was released with', () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(['pairs', 'chase', 'bottom-row', 'par', 'shape']);
});

it('passes a player who follows any other lesson than the fourth, in under twenty presses each', () => {
  const outcomes = LESSONS.toSpliced(3, 1).map((lesson) => follow(lesson));
  expect(outcomes.map(({ passed, moves }) => passed && moves.length < 20)).toEqual([true, true, true, true]);
});

it('passes the fourth lesson only at par, which takes a quiet pattern', () => {
  const outcomes = fewQuietPatterns(PLAIN).map((pattern) => follow(LESSONS[3], [], pattern));
  expect(outcomes[0].passed).toBe(false);
  expect(outcomes.filter(({ passed }) => passed).map(({ moves }) => moves.length)).toEqual([parOf(LESSONS[3].start)]);
});

describe('after any slips', () => {
  const slips = fc.array(fc.nat(24), { maxLength: 4 });

  it('the fourth lesson counts the dots that it shows, and promises par only where it can be had', () => {
    const { start, advise } = LESSONS[3];
    fc.assert(
      fc.property(slips, fc.constantFrom(...fewQuietPatterns(PLAIN)), (moves, pattern) => {
        const { text, cells } = advise(start, moves, pattern);
        expect(Number(/(\d+) dots?/.exec(english(text))[1])).toBe(cells.length);
        expect(/Good|that is par/.test(english(text))).toBe(moves.length + cells.length === parOf(start));
      }),
    );
  });

  it('the third lesson points only at the bottom row that the board shows', () => {
    const { start, advise } = LESSONS[2];
    const chased = chase(start);
    const bottomOf = (moves) => pressAll(start, moves).lights.slice(-5).join('');
    expect(advise(start, [...chased, 3], [])).toMatchObject({ cells: [3], bottomRow: bottomOf(chased) });
    fc.assert(
      fc.property(slips, (extra) => {
        const moves = [...chased, ...extra];
        expect([undefined, bottomOf(moves)]).toContain(advise(start, moves, []).bottomRow);
      }),
    );
  });
});

describe('a player who is stuck', () => {
  const adviceOn = (start) => adviceWhenStuck(gameOn(start, Array(4 * parOf(start)).fill(12)), parOf(start));

  it('gets advice at three times par, and none before', () => {
    expect([26, 27].map((count) => adviceWhenStuck(gameOn(RING, Array(count).fill(12)), 9))).toEqual([
      undefined,
      { lesson: expect.any(Number) },
    ]);
  });

  it('is sent to the chase only if a chase wins, and otherwise to the table on a plain 5×5', () => {
    const plainLevels = range(13).map((index) => levelPuzzle(index + 8).start);
    const lessons = plainLevels.map((start) => adviceOn(start).lesson);
    expect(lessons).toEqual(plainLevels.map((start) => (isLit(pressAll(start, chase(start))) ? 2 : 3)));
    expect(new Set(lessons)).toEqual(new Set([2, 3]));
  });

  it.each([
    [6, { lesson: 5, idea: /a plus/ }],
    [74, { lesson: 5, idea: /an X/ }],
    [32, { lesson: 5, idea: /across an edge/ }],
    [25, { idea: /row by row/ }],
    [40, { idea: /one row at a time/ }],
    [95, { idea: /beside a hole/ }],
    [100, { idea: /chess board/ }],
    [103, { idea: /corners of the blocks/ }],
    [110, { idea: /corners on first/ }],
  ])('on level %i is told an idea, and no lesson that cannot win it', (level, { lesson, idea }) => {
    const advice = adviceOn(levelPuzzle(level).start);
    expect({ ...advice, idea: english(advice.idea) }).toEqual({ lesson, idea: expect.stringMatching(idea) });
  });
});

it('reviews which presses cancel: pairs, or threes with three states', () => {
  const cancelled = (start, moves) => reviewGame(start, moves).map(({ cancelledBy }) => cancelledBy);
  expect(cancelled(CROSS, [0, 2, 0, 0])).toEqual([[2], [], [0], []]);
  expect(cancelled(levelPuzzle(44).start, [0, 0, 1, 0, 1])).toEqual([[1, 3], [0, 3], [], [0, 1], []]);
});
