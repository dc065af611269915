import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatLink } from '@/lib/quadulo/definition';
import { bannerFor, describePick, describeTurn, shareText } from '@/lib/quadulo/describe';
import { positionOf, rewind } from '@/lib/quadulo/game';
import {
  CELLS,
  drawStart,
  isOver,
  levelOf,
  limitOf,
  objectionTo,
  pick,
  requiredOf,
  sharesRowOrColumn,
} from '@/lib/quadulo/rules';
import { english } from '@/lib/shared/english';
import { range, sum } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import starts from '../fixtures/quadulo/starts.json';
import { finishedGames, gameAfter, randomGame } from './games';
import { LONGER_GAME, SHORT_GAME } from './known';

/**
 * Recorded from the original Quadulo, by ndsurgenor, on levels 1 to 6.
 * A line is: state | cell clicked | outcome | state | playing or over.
 * A state is: rows, unavailable cells ("." for none), required number, limit, level, blocks cleared. Cells are in hex.
 */
const CLICKS = readFileSync('tests/fixtures/quadulo/clicks.txt', 'utf8').trim().split('\n');

function parseState(text) {
  const [rows, marks, ...counters] = text.split(' ');
  const [required, limit, level, cleared] = counters.map(Number);
  const unavailable = [...marks.replace('.', '')].map((digit) => parseInt(digit, 16));
  return { values: [...rows.replaceAll('-', '')].map(Number), unavailable, required, limit, level, cleared };
}

const stateOf = (position) => ({
  values: position.values,
  unavailable: new Set(position.unavailable),
  cleared: position.cleared,
  required: requiredOf(position),
  limit: limitOf(position),
  level: levelOf(position),
});
const recorded = (state) => ({ ...state, unavailable: new Set(state.unavailable) });

describe('the rules', () => {
  it('reproduce all 300 clicks recorded from the original game', () => {
    expect(CLICKS).toHaveLength(300);
    for (const line of CLICKS) {
      const [from, click, outcome, to, phase] = line.split(' | ');
      const [before, cell] = [parseState(from), parseInt(click, 16)];
      const objection = objectionTo(before, cell);
      const after = objection ? before : pick(before, cell);
      expect(stateOf(before), line).toEqual(recorded(before));
      expect(objection ?? 'moved', line).toBe(outcome);
      expect(stateOf(after), line).toEqual(recorded(parseState(to)));
      expect(isOver(after), line).toBe(phase === 'over');
    }
  });

  it('add the number to seven cells, modulo the limit, and leave the other nine alone', () => {
    fc.assert(
      fc.property(finishedGames, ({ moves, positions }) => {
        for (const [index, picked] of moves.entries()) {
          const [before, after] = positions.slice(index);
          const changed = CELLS.filter((cell) => before.values[cell] !== after.values[cell]);
          expect(changed).toEqual(CELLS.filter((cell) => sharesRowOrColumn(picked, cell)));
          expect(changed).toHaveLength(7);
          expect(changed.map((cell) => after.values[cell])).toEqual(
            changed.map((cell) => ((before.values[cell] + requiredOf(before) - 1) % limitOf(before)) + 1),
          );
          expect(after.unavailable).toEqual(moves.slice(index - (index % 4), index + 1));
        }
      }),
    );
  });

  it('subtract the old limit on the move that raises it', () => {
    const after = pick({ values: CELLS.map((cell) => (cell === 0 ? 4 : 2)), unavailable: [], cleared: 15 }, 0);
    expect(after.values.slice(0, 4)).toEqual([3, 1, 1, 1]);
    expect([levelOf(after), limitOf(after)]).toEqual([2, 6]);
  });

  it('stop the limit at 9, and never the level', () => {
    expect([63, 64, 5000].map((cleared) => [levelOf({ cleared }), limitOf({ cleared })])).toEqual([
      [4, 8],
      [5, 9],
      [313, 9],
    ]);
  });

  it('are not saved by an unavailable 1', () => {
    const values = CELLS.map((cell) => (cell === 6 ? 1 : 5));
    expect(isOver({ values, unavailable: [6], cleared: 4 })).toBe(true);
    expect(isOver({ values, unavailable: [7], cleared: 4 })).toBe(false);
  });

  it('give random play the known median of about 18 blocks', () => {
    const scores = range(2001).map((seed) => randomGame(`median ${seed}`).moves.length);
    expect(Math.abs(scores.sort((a, b) => a - b)[1000] - 18)).toBeLessThanOrEqual(1);
  });

  it('rewind a game to just what it was', () => {
    expect(rewind(gameAfter(LONGER_GAME), 9)).toEqual(gameAfter(LONGER_GAME.slice(0, 9)));
  });
});

describe('a start', () => {
  it('is drawn as it always was', () => {
    for (const [seed, rows] of Object.entries(starts)) {
      expect(formatLink(drawStart(createRandom(seed)))).toBe(`board=${rows}`);
    }
  });

  it('has 7 to 14 ones', () => {
    const counts = new Set(range(5000).map((seed) => sum(drawStart(createRandom(String(seed))))));
    expect(counts).toEqual(new Set([7, 8, 9, 10, 11, 12, 13, 14]));
  });
});

describe('the words', () => {
  const after = (count) => positionOf(gameAfter(LONGER_GAME.slice(0, count)));

  it('keep every banner within 30 characters', () => {
    for (const position of gameAfter(LONGER_GAME).positions) {
      for (const objection of [undefined, 'unavailable', 'wrong', 'over']) {
        expect(english(bannerFor(position, objection)).length).toBeLessThanOrEqual(30);
      }
    }
  });

  it('tell a screen reader what a move will do, and what it did', () => {
    expect(english(describePick(after(0), 0))).toBe(
      'The row becomes 2, 2, 2, 1 and the column 2, 1, 2, 2. Leaves 4 blocks to pick.',
    );
    expect(english(describeTurn(after(0)))).toBe('Pick any 1 to begin.');
    expect(english(describeTurn(after(16)))).toMatch(
      /^16 cleared\. Level 2\. Next pick a 1\. The limit is 6\. Choose from row/,
    );
    expect(english(describeTurn(after(25)))).toBe('25 cleared. No 2 is left. Game over.');
  });

  it('own up to help in a shared score', () => {
    const game = gameAfter(SHORT_GAME);
    expect(english(shareText(game))).toBe('Quadulo\n12 blocks cleared, level 1. Can you beat that?');
    expect(english(shareText({ ...game, attempt: { helped: true } }))).toContain('with help');
  });
});
