import type { LocalDate } from './dates';
import { type Message, msg } from './messages';
import type { Parsed } from './parsed';
import { parseWhole } from './query';
import { createRandom } from './random';
import { type Attempt, type OpenedSave, openSave, type SaveFormat } from './save';
import type { Result, ResultFormat } from './schemas';

/** What the query of a page's address says: no puzzle, a puzzle, or something wrong. */
export type Link<Puzzle> =
  | { kind: 'none' }
  /**
   * A `remark` tells the player that part of the link was wrong and was ignored, although the puzzle itself was clear.
   */
  | { kind: 'puzzle'; puzzle: Puzzle; beat?: number; remark?: Message }
  | { kind: 'refused'; error: Message };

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
  /** The name that players see. A game's own name is `verbatim`, but that of a mode is translated. */
  name: Message;
  /** The route of the game's page, such as `/light-m-up/`. */
  path: string;
  /** One sentence, for the list of games. */
  summary: Message;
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
  /**
   * True where the first attempt at a puzzle means more than a later one, because finishing it gives the answer away.
   * An attempt at a puzzle that already has a result is then marked as `practice`.
   */
  marksPractice?: boolean;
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
  /** These tell two endings of one game apart, and show an import whether replacing a copy of it would lose a move. */
  movesOf(game: Game): readonly (number | string | readonly number[])[];
  /**
   * Whether one copy of a puzzle has got further than another. Each good move must count. An import keeps that copy.
   */
  isFurther(copy: Game, other: Game): boolean;
  /** The game's own fields of its result, and the name of its puzzle. `resultOf` adds the rest. */
  scoreOf(game: Game): Omit<Outcome, keyof Attempt | 'version' | 'game' | 'finishedAt'> & Pick<Result, 'puzzle'>;
  /** The words for the game in home's list of unfinished games. */
  describe(game: Game): { title: Message; progress: Message };
}

/** Turns a parsed puzzle into a `Link`, for a game whose links carry no score to beat. */
export function asLink<Puzzle>(parsed: Parsed<Puzzle | undefined>): Link<Puzzle> {
  if (!parsed.ok) return { kind: 'refused', error: parsed.error };
  return parsed.value === undefined ? { kind: 'none' } : { kind: 'puzzle', puzzle: parsed.value };
}

/**
 * Like `asLink`, for a game whose links may carry a score to beat. `problems` are the game's messages for a link that
 * has a score but no puzzle, and for one whose score is not a number.
 */
export function asChallenge<Puzzle>(
  parsed: Parsed<Puzzle> | undefined,
  beat: string | undefined,
  problems: { noPuzzle: Message; badScore: Message },
): Link<Puzzle> {
  if (!parsed) {
    if (beat === undefined) return { kind: 'none' };
    return { kind: 'refused', error: problems.noPuzzle };
  }
  const link = asLink(parsed);
  if (link.kind !== 'puzzle' || beat === undefined) return link;
  const score = parseWhole('beat', beat, 0);
  return score.ok ? { ...link, beat: score.value } : { ...link, remark: problems.badScore };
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
  return { kind: 'damaged', error: msg('It is filed under the wrong name.') };
}

/**
 * Makes the id of a game's result from its lineage and from all that happened in it. So a game that ends in the same
 * way in several tabs has one result, and a game that ends differently on two devices has one for each ending.
 */
export function resultIdOf<Game extends BaseGame>(definition: Definition<Game>, game: Game): string {
  const { attempt } = game;
  const outcome = [definition.stageOf(game), definition.movesOf(game), definition.scoreOf(game), attempt.helped];
  const hash = createRandom(JSON.stringify(outcome))(2 ** 32);
  return `${lineageIdOf(attempt)}.${hash.toString(36)}`;
}

export function resultOf<Game extends BaseGame, Outcome extends Result>(
  definition: Definition<Game, Outcome>,
  game: Game,
  finishedAt: number,
): Outcome {
  const { attempt } = game;
  // A finished save holds the id that its result was recorded under, which an older release made in another way.
  const id = definition.stageOf(game) === 'finished' ? attempt.id : resultIdOf(definition, game);
  return { ...attempt, ...definition.scoreOf(game), id, version: 1, game: definition.game, finishedAt } as Outcome;
}

/**
 * One game can have several results, such as `abc.x` when it was left and `abc.y` when it was finished. The lineage id
 * is the part that they share with its attempt, so it identifies that game across reloads, tabs and devices.
 */
export const lineageIdOf = ({ id }: Pick<Attempt, 'id'>): string => id.split(/[.:~]/)[0];

/**
 * A game that was left and resumed can have several results. This keeps its furthest, so that a total counts it once.
 */
export function furthestPerLineage<T extends Result>(results: readonly T[], progressRank: (result: T) => number): T[] {
  const furthest = new Map<string, T>();
  const leastFirst = [...results].sort((a, b) => progressRank(a) - progressRank(b));
  for (const result of leastFirst) furthest.set(lineageIdOf(result), result);
  return [...furthest.values()];
}
