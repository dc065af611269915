import { range } from '@/lib/shared/lists';
import { EMPTY } from './game';
import { answerTo, type Code, COLOURS, isCode, PLACES, type Row } from './rules';

const WITH_REPEATS = range(PLACES).reduce<Code[]>(
  (starts) => starts.flatMap((start) => COLOURS.map((colour) => [...start, colour])),
  [[]],
);
const WITHOUT_REPEATS = WITH_REPEATS.filter((code) => isCode(code, false));

/** Every code that the rules allow, in ascending order. */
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
export function possibleCodeCounts(repeats: boolean, rows: readonly Row[]): number[] {
  return range(rows.length + 1).map((count) => possibleCodes(repeats, rows.slice(0, count)).length);
}

/**
 * Finds the index of the first row that rules out a draft, however its gaps are filled. If no row does so alone, it
 * finds the first that does so `together` with the rows before it. Returns undefined if the draft can still be the
 * secret, or if it repeats a colour where that is not allowed.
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

/** How many answers the search for a hint works out before it pauses. A slow phone can do these between two frames. */
export const ANSWERS_PER_SLICE = 30_000;

/**
 * Chooses a guess by Knuth's rule: the guess whose largest group of remaining codes is smallest. A tie goes to a guess
 * that may be the secret, and then to the lowest. `pause` is awaited between slices of the search, so that the page can
 * paint.
 */
export async function knuthGuess(repeats: boolean, rows: readonly Row[], pause: () => Promise<void>): Promise<Code> {
  const possible = possibleCodes(repeats, rows);
  const mayWin = new Set(possible);
  const guessesPerSlice = Math.floor(ANSWERS_PER_SLICE / possible.length);
  let best = { guess: possible[0], cost: Infinity };
  for (const [index, guess] of allCodes(repeats).entries()) {
    if (index > 0 && index % guessesPerSlice === 0) await pause();
    // Group sizes are whole numbers, so adding a half for a guess that cannot win only breaks ties.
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
