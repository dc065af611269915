import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { allCodes, ANSWERS_PER_SLICE, knuthGuess, possibleCodes } from '@/lib/light-m-up/deduction';
import { answerTo } from '@/lib/light-m-up/rules';
import { anyPosition, code, rowsFor } from './support';

const noPause = async () => {};

it.each([
  [true, [1, 6, 62, 533, 694]],
  [false, [1, 3, 53, 191, 112]],
])('wins every code in the known number of rows, with repeats %s', async (repeats, known) => {
  const hints = new Map();
  const histogram = [0, 0, 0, 0, 0];
  for (const secret of allCodes(repeats)) {
    const rows = [];
    while (rows.at(-1)?.exact !== 4 && rows.length < 9) {
      const position = JSON.stringify(rows);
      if (!hints.has(position)) hints.set(position, await knuthGuess(repeats, rows, noPause));
      rows.push(...rowsFor(secret, [hints.get(position)]));
    }
    histogram[rows.length - 1]++;
  }
  expect(histogram).toEqual(known);
});

it('opens with 1122, pausing between slices', async () => {
  const pause = vi.fn(noPause);
  expect(await knuthGuess(true, [], pause)).toEqual(code('1122'));
  expect(pause.mock.calls.length + 1).toBeGreaterThanOrEqual((1296 * 1296) / ANSWERS_PER_SLICE);
});

it('leaves no more than any other guess would, from any position', async () => {
  await fc.assert(
    fc.asyncProperty(anyPosition, async ({ repeats, rows }) => {
      const possible = possibleCodes(repeats, rows);
      const worstCase = (guess) => {
        const groups = {};
        for (const { exact, near } of possible.map((secret) => answerTo(guess, secret))) {
          groups[`${exact}${near}`] = (groups[`${exact}${near}`] ?? 0) + 1;
        }
        return Math.max(...Object.values(groups));
      };
      const hint = await knuthGuess(repeats, rows, noPause);
      const least = Math.min(...allCodes(repeats).map(worstCase));
      expect(worstCase(hint)).toBe(least);
      if (possible.some((guess) => worstCase(guess) === least)) expect(possible).toContainEqual(hint);
    }),
    { numRuns: 40 },
  );
});
