// A player's first try at a board lasts until they first win it. Every later win is a replay, which the game store marks
// as `practice`. A replay earns stars too, but only a first try shows how well the player saw the board.
import { addDays, type LocalDate, weekday } from '@/lib/shared/dates';
import { sum } from '@/lib/shared/lists';
import { isPractice, withoutPractice } from '@/lib/shared/practice';
import { formatBoardQuery } from './board-link';
import type { SwitchesResult } from './definition';
import type { Game } from './game';

/** How one win went. Only the result of a daily keeps its `moves`. */
export interface Win {
  presses: number;
  helped: boolean;
  moves?: readonly number[];
}

/** The wins that a shared message tells of. `first` is missing if its result has been erased since. */
export interface Tries {
  first?: Win;
  replay?: Win;
}

export const isAtPar = (win: Win | undefined, par: number): boolean => win?.presses === par && !win.helped;

/** The count that a friend is asked to beat. A helped win is no fair score, so it gives none. */
export const countToBeat = ({ first }: Tries): number | undefined => (first?.helped ? undefined : first?.presses);

/**
 * The first try among the results of one board. An import can bring a second one from another device, and the better of
 * the two then counts, so that an import takes nothing away.
 */
export function firstTryOf(results: readonly SwitchesResult[]): SwitchesResult | undefined {
  return withoutPractice(results).sort((a, b) => Number(a.helped) - Number(b.helped) || a.presses - b.presses)[0];
}

/** Says whether a won game was the first try or a replay, given the results of its board. */
export function triesOf({ puzzle, attempt, moves }: Game, results: readonly SwitchesResult[]): Tries {
  const win = { presses: moves.length, helped: attempt.helped, moves };
  const isReplay = isPractice(attempt, formatBoardQuery(puzzle.start), results);
  return isReplay ? { first: firstTryOf(results), replay: win } : { first: win };
}

/** Returns the keys, such as levels or dates, of the puzzles that were won at par on the first try. */
export function parsOnFirstTry<Key>(
  results: readonly SwitchesResult[],
  keyOf: (result: SwitchesResult) => Key | undefined,
): Set<Key> {
  const firstTries = withoutPractice(results).filter((result) => isAtPar(result, result.par));
  // The mark belongs to the board, which may have been met through a plain link before it was won as a level.
  const boards = new Set(firstTries.map(({ puzzle }) => puzzle));
  return new Set(results.flatMap((result) => (boards.has(result.puzzle) ? (keyOf(result) ?? []) : [])));
}

export interface WeekOfFirstTries {
  monday: LocalDate;
  /** The mean number of presses over par. */
  overPar: number;
}

/** Sums up each week that has a first try without help, oldest first. */
export function firstTriesByWeek(results: readonly SwitchesResult[]): WeekOfFirstTries[] {
  const weeks = new Map<LocalDate, number[]>();
  for (const { helped, startedOn, presses, par } of withoutPractice(results)) {
    if (helped) continue;
    const monday = addDays(startedOn, -weekday(startedOn));
    const extraPresses = weeks.get(monday) ?? [];
    extraPresses.push(presses - par);
    weeks.set(monday, extraPresses);
  }
  return [...weeks]
    .map(([monday, extraPresses]) => ({ monday, overPar: sum(extraPresses) / extraPresses.length }))
    .sort((a, b) => (a.monday < b.monday ? -1 : 1));
}
