import type { LocalDate } from './dates';
import type { Parsed } from './parsed';
import { parseWhole } from './query';
import { type Attempt, type OpenedSave, openSave, type SaveFormat } from './save';
import type { Result, ResultFormat } from './schemas';

/** What the query of a page's address says: no puzzle, a puzzle, or something wrong. */
export type Link<Puzzle> =
  | { kind: 'none' }
  /**
   * A `remark` tells the player that part of the link was wrong and was ignored, although the puzzle itself was clear.
   */
  | { kind: 'puzzle'; puzzle: Puzzle; beat?: number; remark?: string }
  | { kind: 'refused'; error: string };

/** What every game in progress has. Each kind of game adds its own moves. */
export interface BaseGame {
  puzzle: unknown;
  attempt: Attempt;
  /** The score of the friend who sent the link. */
  beat?: number;
}

export const withHelp = <Game extends BaseGame>(game: Game): Game => ({
  ...game,
  attempt: { ...game.attempt, helped: true },
});

/** An `untouched` game has no move that would be worth resuming. */
export type Stage = 'untouched' | 'unfinished' | 'finished';

/** How a game appears in the menu and in lists. */
export interface Listing {
  /** The game's id, such as `light-m-up`. It is part of storage keys and results, so it must never change. */
  game: string;
  /** The name that players see. */
  name: string;
  /** The route of the game's page, such as `/light-m-up/`. */
  path: string;
  /** One sentence, for the list of games. */
  summary: string;
  /** For the light and the dark theme. */
  accent: { light: string; dark: string };
}

/** All that is needed to link, save, import and score one game. It adds to the three interfaces that it extends. */
export interface Definition<Game extends BaseGame = BaseGame, Outcome extends Result = Result>
  extends Listing, SaveFormat<Game>, ResultFormat<Outcome> {
  /** False for a game whose save holds only the score so far, and too little to go on playing. */
  canResume: boolean;
  /** Whether the score of a game that is left unfinished still counts, as it does where the aim is a high score. */
  scoresUnfinished: boolean;
  /** Reads the query of an address. It never throws: a bad link is `refused`, with a message that names the cause. */
  parseLink(search: string, today: LocalDate): Link<Game['puzzle']>;
  /** Writes the query of a link. Without `beat`, the query is also the name of the puzzle's save. */
  formatLink(puzzle: Game['puzzle'], beat?: number): string;
  /** Names a puzzle for marks of help. It is equal for two puzzles when help with one gives away the other. */
  helpKeyOf(puzzle: Game['puzzle']): string;
  /** Makes a game with no moves. */
  begin(puzzle: Game['puzzle'], attempt: Attempt): Game;
  /** What a save holds, as JSON data: the attempt and the moves. `parse` rebuilds the game from it and the puzzle. */
  saveDataOf(game: Game): unknown;
  stageOf(game: Game): Stage;
  /** An import compares these as text, to see whether replacing one copy of a game by another would lose a move. */
  movesOf(game: Game): readonly (number | string | readonly number[])[];
  /** Whether one copy of a puzzle has got further than another. Each move must count. An import keeps that copy. */
  isFurther(copy: Game, other: Game): boolean;
  /** The game's own fields of its result, and the name of its puzzle. `resultOf` adds the rest. */
  scoreOf(game: Game): Omit<Outcome, keyof Attempt | 'version' | 'game' | 'finishedAt'>;
  /** The words for the game in home's list of unfinished games. */
  describe(game: Game): { title: string; progress: string };
}

/** Turns a parsed puzzle into a `Link`, for a game whose links carry no score to beat. */
export function asLink<Puzzle>(parsed: Parsed<Puzzle | undefined>): Link<Puzzle> {
  if (!parsed.ok) return { kind: 'refused', error: parsed.error };
  return parsed.value === undefined ? { kind: 'none' } : { kind: 'puzzle', puzzle: parsed.value };
}

/**
 * Like `asLink`, for a game whose links may carry a score to beat. `words` go into the messages, and say what the
 * puzzle and the score are called, such as "seed" and "boards".
 */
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

/**
 * The name of a game's save, which is part of its storage key. A puzzle has one save, so that its link resumes it. But
 * in a game that cannot be resumed each run has its own, or a second run would write over the score of the first.
 */
export function saveNameOf<Game extends BaseGame>(definition: Definition<Game>, { puzzle, attempt }: Game): string {
  return definition.formatLink(puzzle) + (definition.canResume ? '' : `&run=${lineageIdOf(attempt)}`);
}

/**
 * Opens a save and checks its name. One with the wrong name counts as damaged, because its link would never find it.
 */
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
  // A result is never replaced. An unfinished game may yet be finished under the attempt's own id, so its score for now
  // is stored under another, which has the count of its moves at the end.
  const id = definition.stageOf(game) === 'finished' ? attempt.id : `${attempt.id}:${definition.movesOf(game).length}`;
  return { ...attempt, ...definition.scoreOf(game), id, version: 1, game: definition.game, finishedAt } as Outcome;
}

/**
 * An attempt gets a new id each time that it is resumed, such as `abc.x` and then `abc.y` after `abc`. The lineage id
 * is the part that stays the same, so it identifies one game across reloads, tabs and devices.
 */
export const lineageIdOf = ({ id }: Pick<Attempt, 'id'>): string => id.split(/[.:]/)[0];

/**
 * A game that was left and resumed can have several results. This keeps its furthest, so that a total counts it once.
 */
export function furthestPerLineage<T extends Result>(results: readonly T[], progressRank: (result: T) => number): T[] {
  const furthest = new Map<string, T>();
  const leastFirst = [...results].sort((a, b) => progressRank(a) - progressRank(b));
  for (const result of leastFirst) furthest.set(lineageIdOf(result), result);
  return [...furthest.values()];
}
