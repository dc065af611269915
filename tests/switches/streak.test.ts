import { afterEach, describe, expect, it, vi } from 'vitest';
import { localDateOf } from '@/lib/shared/dates';
import { bestPresses, pressesOverPar, starsBy, streaksOf } from '@/lib/switches/statistics';
import { win } from './support';

const daily = (date, startedOn = date) => win({ daily: date, startedOn });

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
    const results = [daily('2027-01-02'), daily('2027-01-02'), daily('2027-01-01', '2027-01-02'), win()];
    expect(streaksOf(results, '2027-01-02')).toEqual({ current: 1, longest: 1 });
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
