import type { LocalDate } from './dates';
import type { Parsed } from './parsed';
import { parseWhole } from './query';
import { type Attempt, type OpenedSave, openSave, type SaveFormat } from './save';
import type { Result, ResultFormat } from './schemas';

export type Link<Puzzle> =
  | { kind: 'none' }
  /** A `remark` says what was left out of a link whose puzzle is plain all the same. */
  | { kind: 'puzzle'; puzzle: Puzzle; beat?: number; remark?: string }
  | { kind: 'refused'; error: string };

export interface BaseGame {
  puzzle: unknown;
  attempt: Attempt;
  /** The score of the friend who sent the link. */
  beat?: number;
}

export type Stage = 'untouched' | 'unfinished' | 'finished';

/** How a game appears in the menu and in lists. */
export interface Listing {
  game: string;
  name: string;
  path: string;
  summary: string;
  /** For the light and the dark theme. */
  accent: { light: string; dark: string };
}

/** All that the game store needs to know about one game. */
export interface Definition<Game extends BaseGame = BaseGame, Outcome extends Result = Result>
  extends Listing, SaveFormat<Game>, ResultFormat<Outcome> {
  /** False where a save holds only the score so far. */
  canResume: boolean;
  /** Whether an unfinished game's score stands as a result. */
  scoresUnfinished: boolean;
  parseLink(search: string, today: LocalDate): Link<Game['puzzle']>;
  /** Without `beat`, this is also what a save is filed under. */
  formatLink(puzzle: Game['puzzle'], beat?: number): string;
  /** Equal for two puzzles when help with one is help with the other. */
  helpKeyOf(puzzle: Game['puzzle']): string;
  begin(puzzle: Game['puzzle'], attempt: Attempt): Game;
  /** What a save holds. */
  saveDataOf(game: Game): unknown;
  stageOf(game: Game): Stage;
  movesOf(game: Game): readonly unknown[];
  /** Compares two copies of one puzzle by their moves. */
  isFurther(copy: Game, other: Game): boolean;
  scoreOf(game: Game): Omit<Outcome, keyof Attempt | 'version' | 'game' | 'finishedAt'>;
  /** For the list of unfinished games. */
  describe(game: Game): { title: string; progress: string };
}

/** For a game whose links carry no challenge. */
export function asLink<Puzzle>(parsed: Parsed<Puzzle | undefined>): Link<Puzzle> {
  if (!parsed.ok) return { kind: 'refused', error: parsed.error };
  return parsed.value === undefined ? { kind: 'none' } : { kind: 'puzzle', puzzle: parsed.value };
}

/** For a game whose links may carry a score to beat. `words` name its puzzle's parameter, and what a score counts. */
export function asChallenge<Puzzle>(
  parsed: Parsed<Puzzle> | undefined,
  beat: string | undefined,
  words: { puzzle: string; score: string },
): Link<Puzzle> {
  if (!parsed) {
    if (beat === undefined) return { kind: 'none' };
    return {
      kind: 'refused',
      error: `This link has a score to beat but no ${words.puzzle}. It may have been cut short.`,
    };
  }
  const link = asLink(parsed);
  if (link.kind !== 'puzzle' || beat === undefined) return link;
  const score = parseWhole('beat', beat, 0);
  return score.ok
    ? { ...link, beat: score.value }
    : { ...link, remark: `The link’s “beat” is not a number of ${words.score}.` };
}

/** What a game's save is filed under. Runs that cannot be resumed each have their own. */
export function saveNameOf<Game extends BaseGame>(definition: Definition<Game>, { puzzle, attempt }: Game): string {
  return definition.formatLink(puzzle) + (definition.canResume ? '' : `&run=${lineageIdOf(attempt)}`);
}

/** A save that is filed under a name not its own counts as damaged: it could be listed, but never opened. */
export function openNamedSave<Game extends BaseGame>(
  definition: Definition<Game>,
  name: string,
  text: string,
): OpenedSave<Game> {
  const save = openSave(definition, name, text);
  if (save.kind !== 'valid' || saveNameOf(definition, save.value) === name) return save;
  return { kind: 'damaged', error: 'It is filed under the wrong name.' };
}

export function resultOf<Game extends BaseGame, Outcome extends Result>(
  definition: Definition<Game, Outcome>,
  game: Game,
  finishedAt: number,
): Outcome {
  const { attempt } = game;
  // An unfinished game may yet be finished, and that result needs the attempt's own id.
  const id = definition.stageOf(game) === 'finished' ? attempt.id : `${attempt.id}:${definition.movesOf(game).length}`;
  return { ...attempt, ...definition.scoreOf(game), id, version: 1, game: definition.game, finishedAt } as Outcome;
}

/** What the ids of one game share, however often it is resumed, revived or carried to another device. */
export const lineageIdOf = ({ id }: Pick<Attempt, 'id'>): string => id.split(/[.:]/)[0];

/** One result for each line of play, so that a total counts nothing twice. */
export function furthestPerLineage<T extends Result>(results: readonly T[], progressRank: (result: T) => number): T[] {
  return [
    ...new Map(
      [...results].sort((a, b) => progressRank(a) - progressRank(b)).map((one) => [lineageIdOf(one), one]),
    ).values(),
  ];
}
