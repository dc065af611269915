import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, localDateOf, minutesToMidnight } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { bestPresses, pressesOverPar, starsBy } from '@/lib/switches/statistics';
import { dayStates, longestStreak, markDays, milestoneOf, streakAtStake, streakOn } from '@/lib/switches/streak';
import { win } from './support';

const daily = (date, startedOn = date) => win({ daily: date, startedOn });

const streaksOf = (results, today) => ({
  current: streakOn(markDays(results), today),
  longest: longestStreak(markDays(results), today),
});

afterEach(() => vi.unstubAllEnvs());

describe('the local date', () => {
  it.each([
    ['Europe/Berlin', '2027-03-27T22:59:00Z', '2027-03-27'],
    ['Europe/Berlin', '2027-03-28T21:59:00Z', '2027-03-28'],
    ['Europe/Berlin', '2027-03-28T22:00:00Z', '2027-03-29'],
    ['Europe/Berlin', '2027-10-31T22:59:00Z', '2027-10-31'],
    ['Europe/Berlin', '2027-10-31T23:00:00Z', '2027-11-01'],
    ['Pacific/Kiritimati', '2027-01-14T10:00:00Z', '2027-01-15'],
    ['Pacific/Pago_Pago', '2027-01-15T10:59:00Z', '2027-01-14'],
  ])('in %s at %s is %s', (zone, moment, date) => {
    vi.stubEnv('TZ', zone);
    expect(localDateOf(new Date(moment))).toBe(date);
  });
});

describe('a streak', () => {
  it.each([[['2027-03-27', '2027-03-28', '2027-03-29']], [['2027-10-30', '2027-10-31', '2027-11-01']]])(
    'counts days of 23 and 25 hours: %s',
    (dates) => {
      vi.stubEnv('TZ', 'Europe/Berlin');
      expect(
        streaksOf(
          dates.map((date) => daily(date)),
          dates[2],
        ),
      ).toEqual({ current: 3, longest: 3 });
    },
  );

  it('lives until a whole day is missed, and a gap resets it', () => {
    const results = [daily('2026-12-31'), daily('2027-01-01')];
    expect(streaksOf(results, '2027-01-02').current).toBe(2);
    expect(streaksOf(results, '2027-01-03').current).toBe(0);
    expect(streaksOf([...results, daily('2027-01-03')], '2027-01-03')).toEqual({ current: 1, longest: 2 });
  });

  it('gains nothing from a replay, a late start or another puzzle', () => {
    const results = [daily('2027-01-02'), daily('2027-01-02'), daily('2027-01-01', '2027-01-03'), win()];
    expect(streaksOf(results, '2027-01-03')).toEqual({ current: 1, longest: 1 });
  });

  it('is kept by either of a day’s two puzzles, and gains nothing from both', () => {
    const twist = (date) => ({ ...daily(date), twist: true });
    const results = [twist('2027-01-01'), daily('2027-01-02'), twist('2027-01-03'), daily('2027-01-03')];
    expect(streaksOf(results, '2027-01-03')).toEqual({ current: 3, longest: 3 });
  });

  it('counts a helped win, and a day won early once it comes', () => {
    const results = [{ ...daily('2027-01-01'), helped: true }, daily('2027-01-02', '2027-01-01')];
    expect([streaksOf(results, '2027-01-01').current, streaksOf(results, '2027-01-02').current]).toEqual([1, 2]);
  });
});

it('lets a helped win complete a level, but set no best, star or bar', () => {
  const results = [win({ level: 1, helped: true }), win({ level: 2, presses: 10 }), win({ level: 2, presses: 6 })];
  expect(bestPresses(results)).toBe(6);
  expect([...starsBy(results, ({ level }) => level)]).toEqual([
    [1, 0],
    [2, 2],
  ]);
  expect(pressesOverPar(results).map(({ count }) => count)).toEqual([0, 1, 0, 1, 0, 0]);
});

describe('making up a day', () => {
  const day = (number) => addDays('2026-12-31', number);
  /** One sign for each day of January: won on the day, won a day late, or not played. */
  const played = (signs) =>
    markDays(
      [...signs].flatMap((sign, index) =>
        sign === '.' ? [] : daily(day(index + 1), day(index + (sign === 'w' ? 1 : 2))),
      ),
    );

  it.each([
    ['wwwmww', 6],
    ['wmwwwwwmw', 9],
    ['ww.mw', 2],
    ['wmmw', 4],
  ])('is allowed as often as it is needed: %s', (signs, streak) => {
    expect(streakOn(played(signs), day(signs.length))).toBe(streak);
  });

  it.each([
    ['www..', 3],
    ['www.w', 3],
    ['ww...', 0],
    ['wmw..', 3],
    ['wwww.', 0],
  ])('is offered only where it saves a streak: %s', (signs, atStake) => {
    expect(streakAtStake(played(signs), day(signs.length))).toBe(atStake);
  });

  it('gives a day its best mark, in any order', () => {
    const results = [daily(day(1), day(3)), daily(day(1), day(2)), daily(day(1))];
    const marks = [results.slice(0, 1), results.slice(0, 2), results, results.toReversed()].map(markDays);
    expect(marks.map((days) => days.get(day(1)))).toEqual(['late', 'made-up', 'won', 'won']);
  });

  it('tells the days apart', () => {
    const states = range(7).map((index) => dayStates(played('.wmm.w'), day(7))(day(index + 1)));
    expect(states).toEqual(['open', 'won', 'made-up', 'made-up', 'missed', 'won', 'open']);
  });

  it.each([
    ['wwwwww', 6, undefined],
    ['wwwwwww', 7, 7],
    ['wwwwwwww', 8, undefined],
    ['wwwwwmww', 7, 7],
    ['wwwwwwmw', 7, 7],
    ['wwwwwwwwmw', 9, undefined],
    ['w'.repeat(30), 30, 30],
  ])('marks a round number once it is reached: %s', (signs, date, milestone) => {
    expect(milestoneOf(played(signs), day(date), day(signs.length))).toBe(milestone);
  });
});

it('counts the time to midnight on a day of 23 hours', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  expect(minutesToMidnight(new Date('2027-03-27T23:00:00Z'))).toBe(23 * 60);
});
