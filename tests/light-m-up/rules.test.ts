import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allCodes, contradiction, possibleCodeCounts, possibleCodes } from '@/lib/light-m-up/deduction';
import { lightMUp } from '@/lib/light-m-up/definition';
import { draftOf, phaseOf, removeLast, setBulb, shareText } from '@/lib/light-m-up/game';
import { answerTo, COLOURS, isCode, secretOf } from '@/lib/light-m-up/rules';
import { english } from '@/lib/shared/english';
import { range, sum } from '@/lib/shared/lists';
import { anyCode, anyPosition, ATTEMPT, code, lampGame, rowsFor } from './support';

describe('answers', () => {
  it.each([
    ['1234', '1234', 4, 0],
    ['1234', '4321', 0, 4],
    ['1111', '1234', 1, 0],
    ['1122', '2211', 0, 4],
    ['1122', '3134', 1, 0],
    ['2111', '1222', 0, 2],
    ['5566', '1234', 0, 0],
  ])('gives %s against %s %i exact and %i near', (guess, secret, exact, near) => {
    expect(answerTo(code(guess), code(secret))).toEqual({ exact, near });
  });

  it('agrees with counting each colour', () => {
    const times = (bulbs, colour) => bulbs.filter((bulb) => bulb === colour).length;
    fc.assert(
      fc.property(anyCode(true), anyCode(true), (guess, secret) => {
        const exact = guess.filter((colour, place) => colour === secret[place]).length;
        const shared = sum(COLOURS.map((colour) => Math.min(times(guess, colour), times(secret, colour))));
        expect(answerTo(guess, secret)).toEqual({ exact, near: shared - exact });
      }),
      { numRuns: 3000 },
    );
  });
});

it.each([
  [false, 360],
  [true, 1296],
])('draws every allowed secret and no other, with repeats %s', (repeats, count) => {
  const drawn = new Set(range(20_000).map((seed) => secretOf({ seed: String(seed), repeats }).join('')));
  expect(drawn.size).toBe(count);
  expect([...drawn].sort()).toEqual(allCodes(repeats).map((bulbs) => bulbs.join('')));
});

it.each(['123', '12345', '1230', '1237'])('does not take %s for a code', (digits) => {
  expect(isCode(code(digits), true)).toBe(false);
});

describe('a draft', () => {
  it('moves on to the next gap, going round', () => {
    expect(setBulb(draftOf(code('0100')), 3, 5)).toEqual({ bulbs: code('0105'), cursor: 0 });
    expect(setBulb(draftOf(code('0123')), 0, 5).cursor).toBeUndefined();
  });

  it.each([
    ['1234', undefined, '1230'],
    ['1200', 2, '1000'],
    ['1234', 1, '1034'],
    ['0004', 0, '0000'],
  ])('removes from %s with the cursor at %s', (before, cursor, after) => {
    expect(removeLast({ bulbs: code(before), cursor }).bulbs).toEqual(code(after));
  });
});

describe('a game', () => {
  it('can be won on the ninth row, and is lost after it', () => {
    const misses = Array(8).fill('1234');
    expect(['5421', '1234'].map((last) => phaseOf(lampGame([...misses, last])))).toEqual(['won', 'lost']);
    expect(phaseOf(lampGame(misses))).toBe('playing');
  });

  it('is behind a copy that has guessed more or given up', () => {
    const game = lampGame(['1234']);
    const copies = [lampGame(['1234', '3456']), { ...game, gaveUp: true }, game, lampGame()];
    expect(copies.map((copy) => lightMUp.isFurther(copy, game))).toEqual([true, true, false, false]);
    expect(lightMUp.isFurther(copies[0], lampGame(['5421']))).toBe(false);
  });

  it('is shared as its answers alone', () => {
    expect(english(shareText(lampGame(['1234', '5412', '5421'])))).toBe(
      "Light 'm Up · 3/9\n⚪⚪⚪⚫\n🟡🟡⚪⚪\n🟡🟡🟡🟡",
    );
    const lost = { ...lampGame(['1111'], true), gaveUp: true, attempt: { ...ATTEMPT, helped: true } };
    expect(english(shareText(lost))).toBe("Light 'm Up · X/9 · repeats · with help\n⚫⚫⚫⚫");
  });
});

describe('deduction', () => {
  it('counts what each row leaves', () => {
    expect(possibleCodeCounts(true, rowsFor(code('6666'), ['1111', '2233', '6666'].map(code)))).toEqual([
      1296, 625, 81, 1,
    ]);
  });

  it('finds a contradiction exactly when no possible code completes the draft', () => {
    fc.assert(
      fc.property(anyPosition, anyCode(false), fc.nat(15), ({ repeats, secret, rows }, full, gaps) => {
        const draft = full.map((colour, place) => (gaps & (1 << place) ? 0 : colour));
        const possible = possibleCodes(repeats, rows);
        const completes = (bulbs) => draft.every((colour, place) => colour === 0 || colour === bulbs[place]);
        expect(possible).toContainEqual(secret);
        expect(contradiction(repeats, rows, draft) === undefined).toBe(possible.some(completes));
      }),
      { numRuns: 300 },
    );
  });

  it('names the first row that rules a draft out, alone or with those before it', () => {
    const rows = rowsFor(code('1123'), ['1111', '2222', '3333'].map(code));
    expect(contradiction(true, rows, code('1134'))).toEqual({ row: 1, together: false });
    expect(contradiction(true, rows, code('4000'))).toEqual({ row: 2, together: true });
  });
});
