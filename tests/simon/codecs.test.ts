import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { resultOf } from '@/lib/shared/definition';
import { english } from '@/lib/shared/english';
import { parseJson } from '@/lib/shared/parsed';
import { openSave } from '@/lib/shared/save';
import { bestLevels, formatLink, parseLink, simon } from '@/lib/simon/definition';
import { clearedOf, levelOf, mistakesOf, outcomeOf } from '@/lib/simon/game';
import { sequenceOf } from '@/lib/simon/sequence';
import released from '../fixtures/simon/released.json';
import { hostileText } from '../hostile-text';
import { gameOf, repeated } from './support';

describe('links', () => {
  it.each(released.links)('still opens $query as it was released', ({ query, steps, ...link }) => {
    expect(parseLink(query)).toEqual({ ok: true, value: link });
    if (steps) expect(sequenceOf(link.seed, steps.length).join('')).toBe(steps);
  });

  it.each([
    '?SEED=ABC&Levels=7&strict=true',
    '?strict=1&amp;levels=7&amp;seed=abc).',
    '?seed%3Dabc%26levels%3D7%26strict%3D1',
    '?seed=abc&levels=007&strict=1&utm_source=chat',
  ])('sees through %s', (query) => {
    expect(parseLink(query).value).toEqual({ seed: 'abc', levels: 7, strict: true });
  });

  it.each(['', '?fbclid=123'])('finds no game in “%s”', (query) => {
    expect(parseLink(query)).toEqual({ ok: true, value: undefined });
  });

  it.each([
    ['?seed=', /seed .* empty/],
    ['?seed=abc&levels=4', /“levels” .* 5 or more, not “4”/],
    ['?seed=abc&levels=', /“levels”/],
    ['?seed=abc&levels=7.5', /“7.5”/],
    ['?seed=abc&strict=maybe', /“strict” must be 1 or 0/],
    ['?seed=abc&level=7', /probably say “levels”/],
    ['?seed=abc&seed=abd', /twice/],
  ])('names what is wrong with %s', (query, cause) => {
    expect(english(parseLink(query).error)).toMatch(cause);
  });

  it('refuses hostile text by name, or writes it back as a link to the same game', () => {
    fc.assert(
      fc.property(hostileText(released.links.map(({ query }) => query)), (query) => {
        const link = parseLink(query);
        if (!link.ok) expect(english(link.error)).toMatch(/link/);
        else if (link.value) expect(parseLink(formatLink(link.value))).toEqual(link);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('saves', () => {
  const puzzle = released.save.key.replace('switches:save:simon:', '');
  const reopen = (game) => simon.parse(simon.saveDataOf(game), formatLink(game.puzzle), 1);

  it('still opens a released save', () => {
    const { value: game } = openSave(simon, puzzle, released.save.text);
    expect(game.puzzle).toEqual({ seed: 'abc', levels: 20, strict: false });
    expect([levelOf(game), mistakesOf(game), game.attempt.helped, outcomeOf(game)]).toEqual([3, 1, true, 'unfinished']);
  });

  it.each([
    {},
    { rounds: repeated(5) },
    { strict: true, rounds: ['repeated', 'missed'] },
    { rounds: ['missed', 'skipped'], helped: true, stopped: true, chosen: true },
  ])('brings back %j', (fields) => {
    expect(reopen(gameOf(fields))).toEqual({ ok: true, value: gameOf(fields) });
  });

  it.each([
    [{ rounds: repeated(6) }, /after the end/],
    [{ rounds: [...repeated(5), 'missed'] }, /after the end/],
    [{ strict: true, rounds: ['missed', 'repeated'] }, /after the end/],
    [{ rounds: [...repeated(4), 'skipped'], helped: true }, /skips the last level/],
    [{ rounds: ['skipped'] }, /not marked as helped/],
    [{ rounds: ['guessed'] }, /“rounds.0”/],
    [{ levels: 2 }, /cannot be played/],
  ])('refuses %j', (fields, cause) => {
    expect(english(reopen(gameOf(fields)).error)).toMatch(cause);
  });

  it('turns hostile text into a possible game or a refusal', () => {
    fc.assert(
      fc.property(hostileText([puzzle]), hostileText([released.save.text]), (key, text) => {
        for (const save of [openSave(simon, puzzle, text), openSave(simon, key, released.save.text)]) {
          if (save.kind === 'damaged') expect(english(save.error)).toMatch(/^Its? /);
          if (save.kind === 'valid') expect(clearedOf(save.value)).toBeLessThanOrEqual(save.value.puzzle.levels);
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('results', () => {
  const won = resultOf(simon, gameOf({ rounds: ['missed', ...repeated(5)] }), 1000);

  it('reads what it writes, even for the longest seed', () => {
    expect(v.parse(simon.schema, won)).toMatchObject({ outcome: 'won', cleared: 5, mistakes: 1 });
    expect(v.is(simon.schema, resultOf(simon, gameOf({ seed: '漢'.repeat(200) }), 0))).toBe(true);
  });

  it.each([{ cleared: 4 }, { cleared: 6 }, { outcome: 'lost' }, { game: 'quadulo' }])(
    'refuses a win with %j',
    (fault) => {
      expect(v.is(simon.schema, { ...won, ...fault })).toBe(false);
    },
  );

  it('gives the level that any game reached as its best, once it has been stored and read', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 8 }), fc.boolean(), fc.nat(3), (cleared, strict, slips) => {
        // A strict game ends at its first mistake, and any game at its last level.
        const rounds = strict
          ? [...repeated(cleared), ...(cleared < 8 ? ['missed'] : [])]
          : [...Array(slips).fill('missed'), ...repeated(cleared)];
        const text = JSON.stringify(resultOf(simon, gameOf({ levels: 8, strict, rounds }), 1));
        expect(bestLevels([v.parse(simon.schema, parseJson(text))])).toEqual({
          [strict ? 'strict' : 'normal']: cleared,
        });
      }),
    );
  });
});
