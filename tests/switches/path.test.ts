import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { range, sum } from '@/lib/shared/lists';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { describePuzzle } from '@/lib/switches/describe';
import { LESSONS } from '@/lib/switches/lessons';
import { LEVELS } from '@/lib/switches/levels';
import { CHAPTERS, LESSON_BEFORE, levelAfter, NEW_RULE_LEVELS, PATH } from '@/lib/switches/path';
import { whyUnplayable } from '@/lib/switches/playable';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { affectedCells, isLit, pressAll, switchesOf } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';
import { describeChapterEnd, nextLevel } from '@/lib/switches/statistics';
import pinned from '../fixtures/switches/puzzles.json';
import { winRate } from './casual-model';
import { isWinnable, win } from './support';

const levelsFrom = (first, last) => range(last - first + 1).map((index) => first + index);
const boardOf = (level) => levelPuzzle(level).start;
const ALL = levelsFrom(1, LEVELS.length);
const EXPERT = levelsFrom(91, 110);

describe('the levels', () => {
  it('are the ones that were released, all different and all winnable', () => {
    expect(ALL.map((level) => formatBoardQuery(boardOf(level)))).toEqual(pinned.levels);
    expect(new Set(pinned.levels).size).toBe(140);
    expect(ALL.map(boardOf).filter(isWinnable)).toHaveLength(140);
  });

  it('can all be played', () => {
    expect(ALL.filter((level) => whyUnplayable(boardOf(level)))).toEqual([]);
  });

  it('each have a name of their own, and are shown by it and by their place in a chapter', () => {
    expect(new Set(LEVELS.map(({ name }) => english(name))).size).toBe(140);
    expect(english(describePuzzle(levelPuzzle(63)))).toBe('Heart · Cut-outs, 4 of 10');
  });

  /** For each dark light in reading order, presses the switch that `pick` names. */
  const chaseScoresPar = (pick) => (level) => {
    let [board, count] = [boardOf(level), 0];
    for (const light of switchesOf(board)) {
      const cell = board.lights[light] === 0 ? pick(board, light) : undefined;
      if (cell !== undefined) [board, count] = [pressAll(board, [cell]), count + 1];
    }
    return isLit(board) && count === parOf(boardOf(level));
  };
  const below = (board, light) => switchesOf(board).find((cell) => cell === light + board.columns);
  const lastToReach = (board, light) => Math.max(...affectedCells(board, light));

  it.each([below, lastToReach])('with holes or a new press are seldom won at par by a blind chase: %o', (pick) => {
    expect(chaseScoresPar(pick)(61)).toBe(true);
    const pastTheFirstThreeOfTen = levelsFrom(61, 90).filter((level) => (level - 1) % 10 >= 3);
    expect([...pastTheFirstThreeOfTen, ...EXPERT].filter(chaseScoresPar(pick))).toEqual([]);
  });

  it('from 61 to 90 can be won at par by presses that each turn on as many lights as any', () => {
    const canBeSeen = (board) => {
      const next = switchesOf(board).map((cell) => pressAll(board, [cell]));
      const most = Math.max(...next.map(({ lights }) => sum(lights)));
      return (
        isLit(board) ||
        next.some((after) => sum(after.lights) === most && parOf(after) < parOf(board) && canBeSeen(after))
      );
    };
    expect(levelsFrom(61, 90).map(boardOf).filter(canBeSeen)).toHaveLength(30);
  });

  it('for experts have a par of 8 to 14 under each rule, and the model wins under a quarter of its games', () => {
    const boards = EXPERT.map(boardOf);
    expect(boards.map(parOf).filter((par) => par < 8 || par > 14)).toEqual([]);
    expect(Math.max(...boards.map((board) => winRate(board)))).toBeLessThan(25);
    const rules = boards.map(({ press, holes }) => (press === 'plus' && holes.length > 0 ? 'holes' : press));
    expect(new Set(rules)).toEqual(new Set(['holes', 'diagonal', 'king', 'knight']));
  });
});

describe('the casual model', () => {
  // These rates were measured by another implementation of the model, over 200 games each.
  it.each([
    [1, 100],
    [5, 78],
    [7, 17],
    [14, 0],
    [33, 43],
    [45, 78],
    [70, 64],
    [80, 36],
    [90, 68],
  ])('wins level %i about %i times in a hundred', (level, rate) => {
    expect(Math.abs(winRate(boardOf(level), 1000) - rate)).toBeLessThan(10);
  });
});

describe('the path', () => {
  it('offers every level once, and ends with the finale', () => {
    expect(PATH.toSorted((a, b) => a - b)).toEqual(ALL);
    expect(CHAPTERS.at(-1).levels).toEqual(levelsFrom(51, 60));
    expect([1, 5, 110, 60].map(levelAfter)).toEqual([2, 61, 51, undefined]);
    expect(CHAPTERS.filter(({ levels, cover }) => !levels.includes(cover))).toEqual([]);
  });

  it('starts with thirty levels that the model wins at least half the time', () => {
    expect(PATH.slice(0, 30).filter((level) => winRate(boardOf(level)) < 50)).toEqual([]);
  });

  it('brings in each rule alone, with its easiest board', () => {
    const rules = [
      ({ holes }) => holes.length > 0,
      ({ press }) => press === 'diagonal',
      ({ press }) => press === 'king',
      ({ press }) => press === 'knight',
      ({ states }) => states === 3,
      ({ wrap }) => wrap,
      ({ press }) => press === 'hex',
      ({ states }) => states > 3,
      ({ press }) => press === 'wired',
    ];
    const levelsByRule = rules.map((hasRule) => PATH.filter((level) => hasRule(boardOf(level))));
    expect(levelsByRule.map(([first]) => first)).toEqual(NEW_RULE_LEVELS);
    for (const levels of levelsByRule) {
      const boards = levels.map(boardOf);
      expect(rules.filter((hasRule) => hasRule(boards[0]))).toHaveLength(1);
      expect(parOf(boards[0])).toBe(Math.min(...boards.map(parOf)));
      const withoutDials = boards.filter((board) => board.states <= Math.max(3, boards[0].states));
      expect(winRate(boards[0])).toBe(Math.max(...withoutDials.map((board) => winRate(board))));
    }
  });

  it('has every lesson, and teaches the chase before the first plain 5×5 that the model mostly loses', () => {
    expect([...LESSON_BEFORE.values()].sort()).toEqual(levelsFrom(1, LESSONS.length));
    const firstHard = PATH.find((level) => level <= 20 && winRate(boardOf(level)) < 50);
    expect(english(LESSONS[LESSON_BEFORE.get(firstHard) - 1].title)).toBe('Chase the lights');
  });

  const won = (...levels) => levels.map((level) => win({ level }));

  it('continues at the first level not yet won, whatever was won or replayed last', () => {
    const histories = [won(), won(1, 2), won(1, 2, 88), won(1, 2, 3, 1), won(...levelsFrom(1, 10)), won(...ALL)];
    expect(histories.map(nextLevel)).toEqual([1, 3, 3, 4, 61, undefined]);
  });

  it('knows the end of a chapter', () => {
    const all = won(5, 1, 2, 3, 6, 4);
    expect(
      [
        describeChapterEnd(won(6), 6),
        describeChapterEnd(won(5), 5),
        describeChapterEnd(all, 4),
        describeChapterEnd(all, 3),
      ].map((end) => end && english(end)),
    ).toEqual([undefined, 'This is the end of “First light”!', 'You won all of “First light”!', undefined]);
  });
});
