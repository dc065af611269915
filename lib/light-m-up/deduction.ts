import { range } from '@/lib/shared/lists';
import { EMPTY } from './game';
import { answerTo, type Code, COLOURS, isCode, PLACES, type Row } from './rules';

const WITH_REPEATS = range(PLACES).reduce<Code[]>(
  (starts) => starts.flatMap((start) => COLOURS.map((colour) => [...start, colour])),
  [[]],
);
const WITHOUT_REPEATS = WITH_REPEATS.filter((code) => isCode(code, false));

/** Lowest first. */
export const allCodes = (repeats: boolean): readonly Code[] => (repeats ? WITH_REPEATS : WITHOUT_REPEATS);

/** Whether the row would have got its answer if this code were the secret. */
export function fits(code: Code, row: Row): boolean {
  const { exact, near } = answerTo(row.guess, code);
  return exact === row.exact && near === row.near;
}

export function possibleCodes(repeats: boolean, rows: readonly Row[]): Code[] {
  return allCodes(repeats).filter((code) => rows.every((row) => fits(code, row)));
}

/** How many codes were possible at the start, and after each row. */
export function narrowing(repeats: boolean, rows: readonly Row[]): number[] {
  return range(rows.length + 1).map((count) => possibleCodes(repeats, rows.slice(0, count)).length);
}

/**
 * The index of the first row that rules a draft out, however its gaps are filled: alone if any row does, or else
 * `together` with the rows before it. Undefined if the draft can still be the secret, or is no code at all.
 */
export function contradiction(
  repeats: boolean,
  rows: readonly Row[],
  bulbs: Code,
): { row: number; together: boolean } | undefined {
  let completions = allCodes(repeats).filter((code) =>
    bulbs.every((colour, place) => colour === EMPTY || colour === code[place]),
  );
  if (completions.length === 0) return undefined;
  const alone = rows.findIndex((row) => !completions.some((code) => fits(code, row)));
  if (alone >= 0) return { row: alone, together: false };
  for (const [index, row] of rows.entries()) {
    completions = completions.filter((code) => fits(code, row));
    if (completions.length === 0) return { row: index, together: true };
  }
  return undefined;
}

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
