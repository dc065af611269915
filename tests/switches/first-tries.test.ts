import { describe, expect, it } from 'vitest';
import { english } from '@/lib/shared/english';
import { countToBeat, firstTriesByWeek, firstTryOf, parsOnFirstTry, triesOf } from '@/lib/switches/first-tries';
import { dailyPuzzle } from '@/lib/switches/puzzle';
import { describeWinner, shareText } from '@/lib/switches/share';
import { shortestSolution } from '@/lib/switches/solver';
import { ATTEMPT, CROSS, CROSS_SOLUTION, gameOn, TODAY, win } from './support';

const first = (fields) => win({ id: 'first', practice: false, ...fields });
const replay = (fields) => win({ id: 'replay', practice: true, ...fields });
const tried = (presses, helped = false) => ({ presses, helped });

describe('par on the first try', () => {
  it.each([
    ['a first win at par', [first({ level: 1 })], [1]],
    ['a replay at par', [first({ level: 1, presses: 6 }), replay({ level: 1 })], []],
    ['a helped win', [first({ level: 1, helped: true })], []],
    ['a level whose board was first won from a plain link', [first(), replay({ level: 1, presses: 6 })], [1]],
    ['the oldest win from an older release', [win({ level: 1 }), win({ id: 'b', level: 1, presses: 6 })], [1]],
    ['a later win from an older release', [win({ level: 1, presses: 6 }), win({ id: 'b', level: 1 })], []],
    ['either first try of two devices', [first({ level: 1, presses: 6 }), first({ id: 'b', level: 1 })], [1]],
  ])('is judged rightly for %s', (_, results, levels) => {
    expect([...parsOnFirstTry(results, ({ level }) => level)]).toEqual(levels);
  });
});

it('takes the better of two devices’ first tries, in either order', () => {
  const results = [first({ helped: true }), first({ id: 'b', presses: 8 }), first({ id: 'c', presses: 6 }), replay()];
  expect([results, results.toReversed()].map((list) => firstTryOf(list).presses)).toEqual([6, 6]);
});

it('tells a first try from a replay, and asks a friend to beat the first', () => {
  const wonAs = (practice) => ({ ...gameOn(CROSS, CROSS_SOLUTION), attempt: { ...ATTEMPT, practice } });
  expect(triesOf(wonAs(false), [])).toEqual({ first: { ...tried(4), moves: CROSS_SOLUTION } });
  const tries = triesOf(wonAs(true), [first({ presses: 6 }), replay()]);
  expect([tries, countToBeat(tries)]).toMatchObject([{ first: tried(6), replay: tried(4) }, 6]);
  expect(countToBeat({ first: tried(4, true), replay: tried(4) })).toBeUndefined();
});

it('averages each week’s first tries over par, without replays or helped wins', () => {
  const results = [
    first({ startedOn: '2027-01-11', presses: 5 }),
    first({ startedOn: '2027-01-04', presses: 10 }),
    first({ startedOn: '2027-01-10', presses: 7 }),
    replay({ startedOn: '2027-01-10' }),
    first({ startedOn: '2027-01-18', helped: true }),
  ];
  expect(firstTriesByWeek(results)).toEqual([
    { monday: '2027-01-04', overPar: 4.5 },
    { monday: '2027-01-11', overPar: 1 },
  ]);
});

describe('a shared message', () => {
  it.each([
    [{ first: tried(14) }, '14 presses, par 14 ⭐⭐⭐\n⚡ Par on the first try'],
    [{ first: tried(16), replay: tried(14) }, '16, then 14 presses, par 14 ⭐⭐⭐'],
    [{ first: tried(14, true) }, '14 presses, par 14 with help'],
    [{ first: tried(14, true), replay: tried(14) }, '14 with help, then 14 presses, par 14 ⭐⭐⭐'],
  ])('tells the counts of %j', (tries, score) => {
    expect(english(shareText({ start: CROSS }, 14, tries))).toBe(`Switches · Cross\n${score}`);
  });

  it('names the day’s character, and draws the first try without giving its presses away', () => {
    const puzzle = dailyPuzzle('twist', TODAY);
    const solution = shortestSolution(puzzle.start);
    const par = solution.length;
    const tries = { first: { ...tried(par + 2), moves: [1, 1, ...solution] }, replay: tried(par) };
    expect(english(shareText(puzzle, par, tries, 3)).split('\n')).toEqual([
      'Switches · Twist · Knight · 15 Jan 2027',
      `${par + 2}, then ${par} presses, par ${par} ⭐⭐⭐`,
      `⬜${'🟪'.repeat(par + 1)}`,
      '🔥 3-day streak',
    ]);
  });

  it.each([
    [{ first: tried(4) }, 'I won: my 4 beats your 6.'],
    [{ first: tried(6) }, 'It’s a draw: 6 each.'],
    [{ first: tried(8), replay: tried(4) }, 'You won: your 6 beats my 8.'],
    [{ first: tried(4, true) }, 'You won, with your 6.'],
  ])('says who won a challenge of 6, after %j', (tries, winner) => {
    expect(english(describeWinner(tries, 6))).toBe(winner);
  });
});
