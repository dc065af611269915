import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allCodes } from '@/lib/light-m-up/deduction';
import { formatLink, parseLink } from '@/lib/light-m-up/definition';
import { findPuzzleWithCode, pointsOf, scoresOf } from '@/lib/light-m-up/match';
import { lightMUpMatch } from '@/lib/light-m-up/match-definition';
import { secretOf } from '@/lib/light-m-up/rules';
import { english } from '@/lib/shared/english';
import { openSave } from '@/lib/shared/save';
import released from '../fixtures/light-m-up-match/released.json';
import { hostileText } from '../hostile-text';
import { ATTEMPT, code } from '../light-m-up/support';

const round = (guesses, gaveUp = false) => ({ code: code('1234'), guesses: guesses.map(code), gaveUp });
const misses = (count) => Array(count).fill('4321');

it.each([
  ['cracked at once', round(['1234']), 1],
  ['cracked in the last row', round([...misses(8), '1234']), 9],
  ['that holds', round(misses(9)), 10],
  ['that is given up', round(misses(1), true), 10],
])('scores a code %s', (_, played, points) => expect(pointsOf(played)).toBe(points));

describe('a sent code', () => {
  it.each([false, true])(
    'opens as that code, for every code with repeats %s',
    (repeats) => {
      for (const secret of allCodes(repeats)) {
        const link = formatLink(findPuzzleWithCode(secret, repeats, 'salt'));
        expect(link).toMatch(/^seed=friend-[^\daeiou]{8}(&repeats=1)?$/);
        expect(secretOf(parseLink(link).value)).toEqual(secret);
      }
    },
    120_000,
  );

  it('has another link each time, so that a link cannot be learnt', () => {
    const seeds = [...'abcdefghij'].map((salt) => findPuzzleWithCode(code('1234'), false, salt).seed);
    expect(new Set(seeds).size).toBe(10);
  });

  it.each(['1230', '1231'])('has no link while it is %s', (bulbs) => {
    expect(findPuzzleWithCode(code(bulbs), false, 'salt')).toBeUndefined();
  });
});

describe('links', () => {
  const read = (link) => lightMUpMatch.parseLink(link, '2027-01-15');

  it.each([false, true])('name a match in a way that the game for one refuses, with repeats %s', (repeats) => {
    expect(parseLink(lightMUpMatch.formatLink({ seed: 'abc', repeats })).ok).toBe(false);
  });

  it.each(['', '?seed=lamp', '?seed=lamp&match=abc'])('leave “%s” to the game for one', (link) => {
    expect(read(link).kind).toBe('none');
  });

  it.each([
    ['?repeats=0&match=', 'cut short'],
    ['?repeats=maybe&match=abc', '1 or 0'],
  ])('refuse %s', (link, cause) => expect(english(read(link).error)).toContain(cause));
});

describe('a save', () => {
  const EMPTY = { attempt: ATTEMPT, guesses: [], draft: [0, 0, 0, 0], gaveUp: false, past: [], ended: false };

  it.each([
    [{ guesses: [code('1234')] }, 'guess at no code'],
    [{ code: code('1123') }, 'rules do not allow'],
    [{ past: [round(misses(2))] }, 'had not ended'],
    [{ past: [round(['1234', '4321'])] }, 'after the win'],
    [{ ...round(misses(1)), ended: true }, 'middle of a round'],
  ])('is refused if the rules could not have made it: %#', (fields, cause) => {
    expect(english(lightMUpMatch.parse({ ...EMPTY, ...fields }, 'repeats=0&match=abc', 1).error)).toContain(cause);
  });

  it('opens as itself or is refused, however it is mangled', () => {
    fc.assert(
      fc.property(hostileText([released.save.text]), (text) => {
        const save = openSave(lightMUpMatch, released.query, text);
        if (save.kind !== 'valid') return;
        expect(lightMUpMatch.parse(lightMUpMatch.saveDataOf(save.value), released.query, 1).value).toEqual(save.value);
      }),
    );
  });
});

describe('what has been released', () => {
  it.each(released.sent)('$query hides $code', ({ query, code: digits }) => {
    expect(secretOf(parseLink(query).value)).toEqual(code(digits));
  });

  it('opens a match in its second round', () => {
    const { value } = openSave(lightMUpMatch, released.query, released.save.text);
    expect([scoresOf(value), value.match.code, value.guesses]).toEqual([[2, 0], code('6543'), [code('1234')]]);
  });
});
