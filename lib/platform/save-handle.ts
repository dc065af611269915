import { type BaseGame, type Definition, lineageIdOf, type Link, resultOf, saveNameOf } from '@/lib/shared/definition';
import { lineageIdInHistory, sitePath } from './address';
import { continueAttempt, newAttempt, today } from './attempts';
import {
  dropGame,
  droppedGames,
  isFromNewerVersion,
  pruneSaves,
  readSave,
  recordUnfinishedScore,
  unfinishedGames,
} from './game-store';
import { readLocal, removeLocal } from './local';
import { addResults, recordResult } from './results';
import { saveKey, writeSave } from './saves';

export interface OpenedGame<Game> {
  game: Game;
  /** False for a game that has only just been dealt. */
  fromSave: boolean;
}

/** What a page's address led to. */
export interface OpenedAddress<Game extends BaseGame> {
  link: Link<Game['puzzle']>;
  opened?: OpenedGame<Game>;
}

export interface NoLinkOptions<Game extends BaseGame> {
  /** What a page without a link resumes. The latest unfinished game, unless this says otherwise. */
  gameToResume?: () => Game | undefined;
  /** What it plays if there is none. */
  newPuzzle?: () => Game['puzzle'];
}

/** One tab's hold on one game: the only path by which a game is opened, followed, saved and recorded. */
export class SaveHandle<Game extends BaseGame> {
  /** The game as this tab has it, and the text of its save when this tab last read or wrote it. */
  private held?: { game: Game; key: string; seen?: string };

  constructor(private readonly definition: Definition<Game>) {}

  createGame(puzzle: Game['puzzle']): Game {
    const { game, begin, helpKeyOf } = this.definition;
    return begin(puzzle, newAttempt(game, helpKeyOf(puzzle)));
  }

  /** Opens what a page's address names, or else what it would go on with. */
  openAddress(search: string, { gameToResume, newPuzzle }: NoLinkOptions<Game>): OpenedAddress<Game> {
    const link = this.definition.parseLink(search, today());
    if (link.kind === 'puzzle') return { link, opened: this.open(link.puzzle, link.beat, lineageIdInHistory()) };
    if (link.kind === 'refused') return { link };
    const last = gameToResume ? gameToResume() : unfinishedGames(this.definition)[0]?.game;
    const puzzle = last && this.isUnfinished(last) ? last.puzzle : newPuzzle?.();
    return { link, opened: puzzle ? this.open(puzzle) : undefined };
  }

  /** Goes on from a seat that was taken before the framework had loaded. Gives what `catchUp` does. */
  takeOver(early: SaveHandle<Game>): OpenedGame<Game> | undefined {
    this.held = early.held;
    return this.sync();
  }

  /** Opens a link, and writes nothing. `line` names the game that this tab showed before it was reloaded. */
  open(puzzle: Game['puzzle'], beat?: number, line?: string): OpenedGame<Game> {
    const fresh = { ...this.createGame(puzzle), beat };
    const saved = readSave(this.definition, this.placeOf(this.keyOf(fresh), line));
    const isNewChallenge = beat !== undefined && beat !== saved?.beat;
    if (!saved || (isNewChallenge && this.isFinished(saved))) return this.hold(fresh, false);
    // A release has saved wins whose results were left for the next page to record.
    if (this.isFinished(saved)) addResults([resultOf(this.definition, saved, Date.now())]).catch(() => undefined);
    return this.resume(saved, beat);
  }

  /** Goes on to another puzzle. It is resumed if it was left unfinished, and otherwise starts afresh. */
  switchTo(puzzle: Game['puzzle']): OpenedGame<Game> {
    this.sync();
    if (this.held) recordUnfinishedScore(this.definition, this.held.game);
    const fresh = this.createGame(puzzle);
    const saved = readSave(this.definition, this.keyOf(fresh));
    if (saved && this.isUnfinished(saved)) return this.resume(saved);
    // Otherwise a reload would show the old ending, whose result is safe.
    if (saved) removeLocal(this.keyOf(fresh));
    return this.hold(fresh, false);
  }

  /** Gives the game to show instead, if another tab, an import or Erase has changed its save. */
  sync(): OpenedGame<Game> | undefined {
    if (!this.held) return undefined;
    const { game, key, seen } = this.held;
    const place = this.placeOf(key, lineageIdOf(game.attempt));
    const text = readLocal(place);
    if (text === seen) return undefined;
    if (text === undefined) return this.hold({ ...this.createGame(game.puzzle), beat: game.beat }, false);
    const saved = readSave(this.definition, place);
    if (saved) return this.resume(saved, game.beat);
    this.hold(game, true);
    return undefined;
  }

  /** Saves a change. If that would write over moves that this tab has not seen, it gives their game instead. */
  save(game: Game): OpenedGame<Game> | undefined {
    const { definition, held } = this;
    if (game === held?.game) return undefined;
    const key = this.keyOf(game);
    const other = key === held?.key ? undefined : readSave(definition, key);
    const unseen = other && this.isUnfinished(other) ? this.resume(other) : key === held?.key && this.sync();
    if (unseen) return unseen;

    const data = definition.saveDataOf(game);
    const isSame = key === held?.key && JSON.stringify(data) === JSON.stringify(definition.saveDataOf(held.game));
    if (held && lineageIdOf(held.game.attempt) !== lineageIdOf(game.attempt))
      recordUnfinishedScore(definition, held.game);
    if (!isSame) this.write(game, key, data);
    this.hold(game, true);
    return undefined;
  }

  drop(): void {
    if (this.held) dropGame(this.definition, this.held.key);
    this.held = undefined;
  }

  private write(game: Game, key: string, data: unknown): void {
    const { definition } = this;
    if (this.isFinished(game)) void recordResult(resultOf(definition, game, Date.now()));
    if (isFromNewerVersion(definition, key)) return;
    const isNew = readLocal(key) === undefined;
    const place = this.placeOf(key, lineageIdOf(game.attempt));
    writeSave(definition, saveNameOf(definition, game), data, definition.stageOf(game) !== 'untouched');
    if (place !== key) removeLocal(place);
    if (isNew) pruneSaves(definition);
  }

  /** A game that is dropped in one tab stays in any other that shows it, where a move brings it back. */
  private placeOf(key: string, line: string | undefined): string {
    if (line === undefined || readLocal(key) !== undefined) return key;
    return droppedGames(this.definition).find(({ game }) => lineageIdOf(game.attempt) === line)?.key ?? key;
  }

  private resume(saved: Game, beat?: number): OpenedGame<Game> {
    if (this.isFinished(saved)) return this.hold(saved, true);
    const { game, helpKeyOf } = this.definition;
    const attempt = continueAttempt(game, helpKeyOf(saved.puzzle), saved.attempt);
    return this.hold({ ...saved, attempt, beat: beat ?? saved.beat }, true);
  }

  private hold(game: Game, fromSave: boolean): OpenedGame<Game> {
    const key = this.keyOf(game);
    this.held = { game, key, seen: readLocal(this.placeOf(key, lineageIdOf(game.attempt))) };
    return { game, fromSave };
  }

  private keyOf = (game: Game): string => saveKey(this.definition.game, saveNameOf(this.definition, game));
  private isFinished = (game: Game): boolean => this.definition.stageOf(game) === 'finished';
  private isUnfinished = (game: Game): boolean => this.definition.stageOf(game) === 'unfinished';
}

/** Goes to a game's page from another. The link alone would reopen an earlier ending of the same puzzle. */
export function goAndPlay<Game extends BaseGame>(definition: Definition<Game>, puzzle: Game['puzzle']): void {
  new SaveHandle(definition).switchTo(puzzle);
  location.assign(sitePath(`${definition.path}?${definition.formatLink(puzzle)}`));
}
