import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resultOf } from '@/lib/shared/definition';
import { english } from '@/lib/shared/english';
import { bestLevels, simon } from '@/lib/simon/definition';
import { canSkip, clearedOf, levelOf, mistakesOf, outcomeOf, shareText } from '@/lib/simon/game';
import { PADS, sequenceOf, stepLength } from '@/lib/simon/sequence';
import { gameOf, repeated } from './support';

describe('the sequence', () => {
  it('grows without changing its earlier steps', () => {
    fc.assert(
      fc.property(fc.string(), fc.nat(200), (seed, length) => {
        const longer = sequenceOf(seed, length + 1);
        expect(longer.slice(0, -1)).toEqual(sequenceOf(seed, length));
        expect(PADS).toContain(longer[length]);
      }),
    );
  });

  it('follows each pad with each pad, itself included, about equally often', () => {
    const steps = sequenceOf('even', 16_001);
    const pairs = new Map();
    steps.slice(1).forEach((pad, at) => pairs.set(`${steps[at]}${pad}`, (pairs.get(`${steps[at]}${pad}`) ?? 0) + 1));
    expect(pairs.size).toBe(16);
    for (const count of pairs.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });

  it('speeds up after lengths 5 and 13, but not at the slow pace', () => {
    const lengths = [1, 5, 6, 13, 14, 500];
    expect(lengths.map((length) => stepLength(length, false))).toEqual([420, 420, 320, 320, 220, 220]);
    expect(lengths.map((length) => stepLength(length, true))).toEqual(Array(6).fill(700));
  });
});

describe('a game', () => {
  it('counts skipped levels as cleared, and mistakes apart', () => {
    const game = gameOf({ rounds: ['repeated', 'missed', 'missed', 'skipped'] });
    expect([clearedOf(game), levelOf(game), mistakesOf(game), outcomeOf(game)]).toEqual([2, 3, 2, 'unfinished']);
  });

  it('is won by its last level and no sooner, and that level alone cannot be skipped', () => {
    fc.assert(
      fc.property(fc.integer({ min: 5, max: 300 }), (levels) => {
        const after = (count) => gameOf({ levels, rounds: repeated(count) });
        expect([outcomeOf(after(levels - 1)), outcomeOf(after(levels))]).toEqual(['unfinished', 'won']);
        expect([canSkip(after(levels - 2)), canSkip(after(levels - 1))]).toEqual([true, false]);
        expect(levelOf(after(levels))).toBe(levels);
      }),
    );
  });

  it('is lost by one mistake only when strict', () => {
    expect(outcomeOf(gameOf({ strict: true, rounds: ['missed'] }))).toBe('lost');
    expect(outcomeOf(gameOf({ rounds: ['missed'] }))).toBe('unfinished');
  });
});

describe('the best level', () => {
  const bestOf = (...games) => bestLevels(games.map((game) => resultOf(simon, gameOf(game), 0)));

  it('is kept for each mode, whatever the ending', () => {
    const lost = { strict: true, rounds: [...repeated(3), 'missed'] };
    expect(bestOf({ rounds: repeated(5) }, lost)).toEqual({ normal: 5, strict: 3 });
    expect(bestOf({ rounds: repeated(2), stopped: true }, { strict: true, rounds: repeated(4) }, lost)).toEqual({
      normal: 2,
      strict: 4,
    });
  });

  it('is not set by a helped game, or by one that cleared nothing', () => {
    expect(bestOf({ rounds: repeated(5), helped: true }, { strict: true, rounds: ['missed'] })).toEqual({});
  });

  it('leaves the attempt’s id free until the game has ended', () => {
    expect(resultOf(simon, gameOf({ rounds: repeated(2) }), 0).id).not.toBe('attempt');
    expect(resultOf(simon, gameOf({ rounds: repeated(5) }), 0).id).toBe('attempt');
  });
});

it('shares the score, and owns up to help', () => {
  const game = gameOf({ rounds: ['repeated', 'missed', 'skipped'], helped: true });
  const shared = (...given) =>
    shareText(...given)
      .map((line) => english(line))
      .join('\n');
  expect(shared(game.puzzle, game)).toBe('Simon · Normal · 5 levels\n2 levels cleared, 1 mistake, with help');
  expect(shared({ ...game.puzzle, strict: true })).toContain('Strict · 5 levels\nHow far');
});
