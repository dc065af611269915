import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import { BOTTOM_ROWS, chase, solveByChasing } from '@/lib/switches/chase';
import { fewQuietPatterns } from '@/lib/switches/quiet';
import { lessonFor, LESSONS } from '@/lib/switches/lessons';
import { boardSolvedBy, isLit, PLAIN, pressAll } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';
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
});

function follow({ start, advise }, mistakes = [], pattern = []) {
  const moves = [...mistakes];
  while (!isLit(pressAll(start, moves)) && moves.length < 100) moves.push(advise(start, moves, pattern).cells[0]);
  return { moves, won: isLit(pressAll(start, moves)), passed: advise(start, moves, pattern).passed ?? false };
}

describe.each(LESSONS)('the lesson "$title"', (lesson) => {
  it('leads to a win after any mistakes', () => {
    fc.assert(fc.property(fc.array(fc.nat(24)), (mistakes) => follow(lesson, mistakes).won));
  });
});

it('passes a player who follows the first three lessons, in under twenty presses each', () => {
  const outcomes = LESSONS.slice(0, 3).map((lesson) => follow(lesson));
  expect(outcomes.map(({ passed, moves }) => passed && moves.length < 20)).toEqual([true, true, true]);
});

it('passes the last lesson only at par, which takes a quiet pattern', () => {
  const outcomes = fewQuietPatterns(PLAIN).map((pattern) => follow(LESSONS[3], [], pattern));
  expect(outcomes[0].passed).toBe(false);
  expect(outcomes.filter(({ passed }) => passed).map(({ moves }) => moves.length)).toEqual([parOf(LESSONS[3].start)]);
});

describe('after any slips', () => {
  const slips = fc.array(fc.nat(24), { maxLength: 4 });

  it('the last lesson counts the dots that it shows, and promises par only where it can be had', () => {
    const { start, advise } = LESSONS[3];
    fc.assert(
      fc.property(slips, fc.constantFrom(...fewQuietPatterns(PLAIN)), (moves, pattern) => {
        const { text, cells } = advise(start, moves, pattern);
        expect(Number(/(\d+) dots?/.exec(text)[1])).toBe(cells.length);
        expect(/Good|that is par/.test(text)).toBe(moves.length + cells.length === parOf(start));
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

it('offers the lesson that fits at three times par, and none before', () => {
  const pairs = (count) => Array(count).fill(12);
  expect([
    lessonFor(gameOn(RING, pairs(26)), 9),
    lessonFor(gameOn(RING, pairs(27)), 9),
    lessonFor(gameOn(CROSS, [...pairs(12), ...chase(CROSS)]), 4),
    lessonFor(gameOn(boardSolvedBy(PLAIN, [0]), pairs(3)), 1),
  ]).toEqual([undefined, 2, 3, 1]);
});
