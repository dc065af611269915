import fc from 'fast-check';
import { allCodes } from '@/lib/light-m-up/deduction';
import { startGame } from '@/lib/light-m-up/game';
import { answerTo } from '@/lib/light-m-up/rules';

export const code = (digits) => [...digits].map(Number);

export const rowsFor = (secret, guesses) => guesses.map((guess) => ({ guess, ...answerTo(guess, secret) }));

export const ATTEMPT = { id: 'attempt', startedOn: '2027-01-15', helped: false };

/** The seed "lamp" hides 5421, or 5422 with repeats. */
export function lampGame(guesses = [], repeats = false) {
  return { ...startGame({ seed: 'lamp', repeats }, ATTEMPT), guesses: guesses.map(code) };
}

export const anyCode = (repeats) => fc.constantFrom(...allCodes(repeats));

export const anyPosition = fc
  .boolean()
  .chain((repeats) =>
    fc
      .tuple(anyCode(repeats), fc.array(anyCode(repeats), { minLength: 1, maxLength: 5 }))
      .map(([secret, guesses]) => ({ repeats, secret, rows: rowsFor(secret, guesses) })),
  );
