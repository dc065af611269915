import { allCodes, possibleCodes } from './deduction';
import { answerTo, type Code, PLACES, type Row } from './rules';

/** Few enough for a slow phone to work through between two frames. */
export const ANSWERS_PER_SLICE = 30_000;

/**
 * Knuth's rule: the guess whose largest group of remaining codes is smallest; among those, one that may be the
 * secret; among those, the lowest. `pause` is awaited between slices, so that the page can paint.
 */
export async function knuthGuess(repeats: boolean, rows: readonly Row[], pause: () => Promise<void>): Promise<Code> {
  const possible = possibleCodes(repeats, rows);
  const mayWin = new Set(possible);
  const guessesPerSlice = Math.floor(ANSWERS_PER_SLICE / possible.length);
  let best = { guess: possible[0], cost: Infinity };
  for (const [index, guess] of allCodes(repeats).entries()) {
    if (index > 0 && index % guessesPerSlice === 0) await pause();
    // Sizes are whole numbers, so the half breaks ties and nothing else.
    const cost = largestGroup(guess, possible) + (mayWin.has(guess) ? 0 : 0.5);
    if (cost < best.cost) best = { guess, cost };
  }
  return best.guess;
}

/** The most codes that could be left after this guess. */
function largestGroup(guess: Code, possible: readonly Code[]): number {
  const sizes = new Array<number>((PLACES + 1) ** 2).fill(0);
  for (const code of possible) {
    const { exact, near } = answerTo(guess, code);
    sizes[exact * (PLACES + 1) + near]++;
  }
  return Math.max(...sizes);
}
