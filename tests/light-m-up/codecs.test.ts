import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatLink, lightMUp, parseLink, puzzleName, tallyOf } from '@/lib/light-m-up/definition';
import { rowsOf } from '@/lib/light-m-up/game';
import { isCode, secretOf } from '@/lib/light-m-up/rules';
import { resultOf } from '@/lib/shared/definition';
import { english } from '@/lib/shared/english';
import { parseJson } from '@/lib/shared/parsed';
import { openSave } from '@/lib/shared/save';
import { parseWith } from '@/lib/shared/schemas';
import released from '../fixtures/light-m-up/released.json';
import { hostileText } from '../hostile-text';
import { anyCode, ATTEMPT, code, lampGame } from './support';

describe('links', () => {
  it.each(released.links)('opens the released link $query', ({ query, secret }) => {
    expect(secretOf(parseLink(query).value).join('')).toBe(secret);
  });

  it('names no puzzle without a query of ours', () => {
    expect(parseLink('?utm_source=chat')).toEqual({ ok: true, value: undefined });
  });

  it.each(['?SEED=Lamp&amp;repeats=true', '?repeats=1&fbclid=x&seed=lamp).', '?seed%3Dlamp%26repeats%3D1'])(
    'reads %s as it was meant',
    (query) => expect(parseLink(query).value).toEqual({ seed: 'lamp', repeats: true }),
  );

  it.each([
    ['?seed=', 'empty'],
    ['?repeats=1', 'no seed'],
    ['?seed=a&repeats=2', '1 or 0'],
    ['?seed=a&seed=b', 'twice'],
    ['?seed=a&repeat=1', 'probably say “repeats”'],
    [`?seed=${'a'.repeat(201)}`, 'longer than 200'],
    ['?seed=％41', 'would not survive'],
  ])('names what is wrong with a link (%#)', (query, cause) => {
    expect(english(parseLink(query).error)).toContain(cause);
  });

  it('gives a refusal, or a puzzle whose own link opens it again', () => {
    fc.assert(
      fc.property(hostileText(released.links.map(({ query }) => query)), (text) => {
        const link = parseLink(text);
        if (!link.ok) expect(english(link.error)).toMatch(/link/);
        else if (link.value) expect(parseLink(formatLink(link.value))).toEqual(link);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('saves', () => {
  const { key, text } = released.save;
  const puzzle = key.replace('switches:save:light-m-up:', '');

  it('opens the released save', () => {
    const { value } = openSave(lightMUp, puzzle, text);
    expect(rowsOf(value)).toEqual([
      { guess: code('1234'), exact: 0, near: 3 },
      { guess: code('3456'), exact: 1, near: 1 },
    ]);
    expect(value.draft).toEqual({ bulbs: code('5400'), cursor: 2 });
  });

  it.each([
    [lampGame(['1123']), 'do not allow'],
    [lampGame(['1230']), 'do not allow'],
    [lampGame(['1237']), 'guesses.0.3'],
    [lampGame(['5421', '1234']), 'after the win'],
    [lampGame(Array(10).fill('1234')), 'guesses'],
    [{ ...lampGame(), gaveUp: true }, 'given up'],
    [{ ...lampGame(['5421']), gaveUp: true }, 'given up'],
  ])('refuses a game that cannot have happened (%#)', (game, cause) => {
    expect(english(lightMUp.parse(lightMUp.saveDataOf(game), puzzle, 1).error)).toContain(cause);
  });

  it('refuses a save that is filed under no code', () => {
    const { kind, error } = openSave(lightMUp, '', text);
    expect([kind, english(error)]).toEqual(['damaged', 'Its code cannot be played.']);
  });

  it('gives a refusal or a lawful game, whatever the text', () => {
    fc.assert(
      fc.property(hostileText([text]), (hostile) => {
        const save = openSave(lightMUp, puzzle, hostile);
        if (save.kind === 'valid') expect(save.value.guesses.every((guess) => isCode(guess, false))).toBe(true);
        else if (save.kind === 'damaged') expect(english(save.error)).toMatch(/^It/);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('results', () => {
  const result = (puzzle, won, rows, helped = false) => {
    return { ...ATTEMPT, helped, version: 1, game: 'light-m-up', puzzle, finishedAt: 1, won, rows };
  };

  it('counts first attempts only, and takes no best from a helped win or a loss', () => {
    const results = [
      result('a', false, 2),
      result('a', true, 1),
      result('b', true, 3, true),
      result('b', true, 1),
      result('c', true, 7),
      result('d', true, 5),
    ].map((fields, index) => ({ ...fields, id: `${index}` }));
    expect(tallyOf(results)).toEqual({ wins: 3, losses: 1, scores: [7, 5], best: 5 });
  });

  it('has room for the longest seed', () => {
    const name = puzzleName({ seed: '灯'.repeat(200), repeats: true });
    expect(parseWith(lightMUp.schema, result(name, true, 9)).ok).toBe(true);
  });

  it('tallies any game as it was played, once its result has been stored and read', () => {
    const misses = fc.array(
      anyCode(false)
        .map((guess) => guess.join(''))
        .filter((guess) => guess !== '5421'),
      { maxLength: 9 },
    );
    fc.assert(
      fc.property(misses, (guesses) => {
        const isWon = guesses.length < 9;
        const text = JSON.stringify(resultOf(lightMUp, lampGame(isWon ? [...guesses, '5421'] : guesses), 1));
        expect(tallyOf([parseWith(lightMUp.schema, parseJson(text)).value])).toMatchObject(
          isWon ? { wins: 1, losses: 0, best: guesses.length + 1 } : { wins: 0, losses: 1, best: undefined },
        );
      }),
      { examples: [[Array(9).fill('1234')]] },
    );
  });

  it.each([0, 10, 1.5, '4', null])('refuses a game of %j rows', (rows) => {
    expect(english(parseWith(lightMUp.schema, result('a', true, rows)).error)).toContain('“rows”');
  });
});
