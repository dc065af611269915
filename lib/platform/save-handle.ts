import {
  type BaseGame,
  type Definition,
  lineageIdOf,
  type Link,
  resultIdOf,
  resultOf,
  withHelp,
} from '@/lib/shared/definition';
import type { StorageKey } from '@/lib/shared/storage-keys';
import { lineageIdInHistory, sitePath } from './address';
import { isHelpedToday, newAttempt, today } from './attempts';
import {
  dropGame,
  droppedGames,
  isFromNewerVersion,
  pruneSaves,
  readSave,
  recordUnfinishedScore,
  saveKeyOf,
  unfinishedGames,
  writeSave,
} from './game-store';
import { readLocal, removeLocal } from './local';
import { addResults, readResults, recordResult } from './results';

/** A game that the page should now show. */
export interface OpenedGame<Game> {
  game: Game;
  /** Whether the game comes from a save, and has had no move in this tab since. The page may then say "Resumed". */
  isReopened: boolean;
}

/** What a page's address says, and the game that it opened. A refused link opens none. */
export interface OpenedAddress<Game extends BaseGame> {
  link: Link<Game['puzzle']>;
  opened?: OpenedGame<Game>;
}

/** What a page opens when its address names no puzzle. */
export interface NoLinkOptions<Game extends BaseGame> {
  /** Chooses a game, which is resumed if it is unfinished. Without this, the latest unfinished game is resumed. */
  gameToResume?: () => Game | undefined;
  /** Makes a puzzle when there is no game to resume. Without it, the page opens no game. */
  newPuzzle?: () => Game['puzzle'];
}

/** Something that another tab has done to this tab's game. Either way, `game` is the game to go on from. */
export type OutsideChange<Game> =
  /** Its save has been changed or erased. */
  | ({ kind: 'replaced' } & OpenedGame<Game>)
  /** The player has had help with the same puzzle, such as Show solution in the editor. */
  | { kind: 'helped'; game: Game };

/**
 * One tab's access to the save of the game that it shows. Every game is opened, saved and recorded through one of
 * these.
 *
 * Several tabs can show the same puzzle, and they share one save. So a handle remembers the text of the save as it last
 * saw it. When the stored text differs, another tab has written it, and the handle returns that tab's game for the page
 * to show instead of writing over it.
 */
export class SaveHandle<Game extends BaseGame> {
  /** The game that this tab shows, the key of its save, and the save's text when this tab last read or wrote it. */
  private tracked?: { game: Game; key: StorageKey; lastSeenText?: string };
  /** The id of the attempt that was last opened with no moves. Only such an attempt can still turn out to be practice. */
  private newAttemptId?: string;

  constructor(private readonly definition: Definition<Game>) {}

  /** Makes a game with no moves and a new attempt. Nothing is saved, and the handle stays on the game that it has. */
  createGame(puzzle: Game['puzzle']): Game {
    return this.definition.begin(puzzle, newAttempt(this.definition, puzzle));
  }

  /** Opens the puzzle that the address's query names. If it names none, the options decide what is opened. */
  openAddress(search: string, { gameToResume, newPuzzle }: NoLinkOptions<Game>): OpenedAddress<Game> {
    const link = this.definition.parseLink(search, today());
    if (link.kind === 'refused') return { link };
    if (link.kind === 'puzzle') return { link, opened: this.open(link.puzzle, link.beat, lineageIdInHistory()) };

    const last = gameToResume ? gameToResume() : unfinishedGames(this.definition)[0]?.game;
    const puzzle = last && this.isUnfinished(last) ? last.puzzle : newPuzzle?.();
    return { link, opened: puzzle === undefined ? undefined : this.open(puzzle) };
  }

  /**
   * Opens a linked puzzle as it was left, even if it was finished, and writes no save. After a reload, `lineageId`
   * names the game that this tab was showing, so that it is found even if another tab has dropped it.
   */
  open(puzzle: Game['puzzle'], beat?: number, lineageId?: string): OpenedGame<Game> {
    const fresh = { ...this.createGame(puzzle), beat };
    const saved = readSave(this.definition, this.locateSave(this.keyOf(fresh), lineageId));
    if (!saved) return this.startAfresh(fresh);
    if (this.isFinished(saved)) {
      // A friend's new score to beat is a reason to play the puzzle again, rather than to see the old ending.
      if (beat !== undefined && beat !== saved.beat) return this.startAfresh(fresh);
      // An earlier release could save a win without recording its result. Adding a result again changes nothing.
      addResults([resultOf(this.definition, saved, Date.now())]).catch(() => undefined);
    }
    return this.resume(saved, beat);
  }

  /**
   * Leaves this game for another puzzle. That one is resumed if it was left unfinished, and otherwise starts afresh.
   */
  switchTo(puzzle: Game['puzzle']): OpenedGame<Game> {
    this.sync();
    if (this.tracked) recordUnfinishedScore(this.definition, this.tracked.game);
    const fresh = this.createGame(puzzle);
    const key = this.keyOf(fresh);
    const saved = readSave(this.definition, key);
    if (saved && this.isUnfinished(saved)) return this.resume(saved);
    // If the old save stayed, a reload would show its ending in place of the new game. Its result is stored separately.
    if (saved) removeLocal(key);
    return this.startAfresh(fresh);
  }

  /**
   * Shows an ending that its puzzle's save no longer holds, and leaves that save as it is. If the save has an
   * unfinished game, playing the puzzle again from here resumes it.
   */
  showEnding(game: Game): OpenedGame<Game> {
    return this.reopen(game);
  }

  /**
   * Call this after opening a game. If the definition marks practice, and the puzzle has a result already, it returns
   * the game marked as practice. The player may have made moves since the game was opened. If so, saving the returned
   * game stores the mark.
   */
  async checkPractice(): Promise<Game | undefined> {
    const opened = this.tracked?.game;
    if (opened?.attempt.practice !== false || opened.attempt.id !== this.newAttemptId) return undefined;
    const results = await readResults(this.definition, this.definition.scoreOf(opened).puzzle);
    const game = this.tracked?.game;
    if (game?.attempt.id !== opened.attempt.id) return undefined;
    if (results.every((result) => lineageIdOf(result) === lineageIdOf(game.attempt))) return undefined;
    const marked = { ...game, attempt: { ...game.attempt, practice: true } };
    if (this.isUntouched(game)) this.track(marked);
    return marked;
  }

  /** Continues from the handle of a script that opened the game before the page's own code had loaded, then syncs. */
  takeOver(earlier: SaveHandle<Game>): OpenedGame<Game> | undefined {
    this.tracked = earlier.tracked;
    this.newAttemptId = earlier.newAttemptId;
    return this.sync();
  }

  /** Returns the game to show instead, if another tab, an import or Erase has changed the save. */
  sync(): OpenedGame<Game> | undefined {
    if (!this.tracked) return undefined;
    const { game, key, lastSeenText } = this.tracked;
    const storedKey = this.locateSave(key, lineageIdOf(game.attempt));
    const text = readLocal(storedKey);
    if (text === lastSeenText) return undefined;

    const wasErased = text === undefined;
    if (wasErased) return this.startAfresh({ ...this.createGame(game.puzzle), beat: game.beat });
    const saved = readSave(this.definition, storedKey);
    if (saved) return this.resume(saved, game.beat);
    // The new text is damaged or from a newer version, so this tab keeps its own game and notes that it has seen it.
    this.track(game);
    return undefined;
  }

  /**
   * Call this before every move. It looks in the storage for all that other tabs have done, because a tab that was
   * frozen in the background gets no `storage` events.
   */
  checkBeforeMove(): OutsideChange<Game> | undefined {
    const replacement = this.sync();
    if (replacement) return { kind: 'replaced', ...replacement };

    const game = this.tracked?.game;
    if (!game || this.isFinished(game) || game.attempt.helped === this.isHelpedToday(game)) return undefined;
    if (!game.attempt.helped) return { kind: 'helped', game: withHelp(game) };
    // The help was on an earlier day. It stays with a game that has moves, but a page may be left open without any.
    return this.isUntouched(game) ? { kind: 'replaced', ...this.resume(game) } : undefined;
  }

  /**
   * Saves a changed game, and records its result if it is finished. If that would write over moves that this tab has
   * not seen, nothing is saved, and the game with those moves is returned for the page to show instead.
   */
  save(game: Game): OpenedGame<Game> | undefined {
    const previous = this.tracked;
    // A machine also reports a game that has only been loaded into it. Looking at a puzzle must write nothing.
    if (game === previous?.game) return undefined;
    const key = this.keyOf(game);
    const conflict = this.findConflict(key);
    if (conflict) return conflict;

    if (previous && endsScore(previous.game, game)) recordUnfinishedScore(this.definition, previous.game);
    // Some changes, such as moving a cursor, alter nothing that a save holds.
    const isAlreadySaved = key === previous?.key && this.saveTextOf(game) === this.saveTextOf(previous.game);
    if (!isAlreadySaved) this.write(game, key);
    this.track(game);
    return undefined;
  }

  /** Drops the game, so that it leaves the list of unfinished games but can still be brought back. */
  drop(): void {
    if (this.tracked) dropGame(this.definition, this.tracked.key);
    this.tracked = undefined;
  }

  /** The game whose moves would be lost by a write to this key. */
  private findConflict(key: StorageKey): OpenedGame<Game> | undefined {
    if (key === this.tracked?.key) {
      const replacement = this.sync();
      if (replacement || !this.isFinished(this.tracked.game)) return replacement;
    }
    // The machine has begun another game by itself, and its puzzle may have an unfinished save.
    const saved = readSave(this.definition, key);
    return saved && this.isUnfinished(saved) ? this.resume(saved) : undefined;
  }

  private write(played: Game, key: StorageKey): void {
    const { definition } = this;
    // A finished save holds its result's id, so that opening it again can never record a second result.
    const id = this.isFinished(played) ? resultIdOf(definition, played) : played.attempt.id;
    const game = { ...played, attempt: { ...played.attempt, id } };
    if (this.isFinished(game)) void recordResult(resultOf(definition, game, Date.now()));
    if (isFromNewerVersion(definition, key)) return;

    const isNewSave = readLocal(key) === undefined;
    const previousKey = this.locateSave(key, lineageIdOf(game.attempt));
    writeSave(definition, game);
    // Another tab had dropped this game. The move has brought it back, so the dropped copy is out of date.
    if (previousKey !== key) removeLocal(previousKey);
    if (isNewSave) pruneSaves(definition);
  }

  /**
   * The key under which a game is stored now. That is its ordinary key, unless another tab has dropped the game. This
   * tab goes on showing it then, and finds it among the dropped games by its lineage.
   */
  private locateSave(key: StorageKey, lineageId: string | undefined): StorageKey {
    if (lineageId === undefined || readLocal(key) !== undefined) return key;
    const dropped = droppedGames(this.definition).find(({ game }) => lineageIdOf(game.attempt) === lineageId);
    return dropped?.key ?? key;
  }

  private resume(saved: Game, beat?: number): OpenedGame<Game> {
    if (this.isFinished(saved)) return this.reopen(saved);
    const game = { ...saved, beat: beat ?? saved.beat };
    // An attempt begins with its first move, so a game with none keeps neither its old start date nor its old help.
    if (this.isUntouched(game)) return this.reopen({ ...game, attempt: newAttempt(this.definition, game.puzzle) });
    if (game.attempt.helped || !this.isHelpedToday(game)) return this.reopen(game);
    recordUnfinishedScore(this.definition, game);
    return this.reopen(withHelp(game));
  }

  private startAfresh(game: Game): OpenedGame<Game> {
    this.track(game);
    return { game, isReopened: false };
  }

  private reopen(game: Game): OpenedGame<Game> {
    this.track(game);
    return { game, isReopened: true };
  }

  /** Makes this the game that the handle watches, and notes what its save holds now. */
  private track(game: Game): void {
    const key = this.keyOf(game);
    const storedKey = this.locateSave(key, lineageIdOf(game.attempt));
    this.tracked = { game, key, lastSeenText: readLocal(storedKey) };
    if (this.isUntouched(game)) this.newAttemptId = game.attempt.id;
  }

  private keyOf = (game: Game): StorageKey => saveKeyOf(this.definition, game);
  private saveTextOf = (game: Game): string => JSON.stringify(this.definition.saveDataOf(game));
  private isFinished = (game: Game): boolean => this.definition.stageOf(game) === 'finished';
  private isUnfinished = (game: Game): boolean => this.definition.stageOf(game) === 'unfinished';
  private isUntouched = (game: Game): boolean => this.definition.stageOf(game) === 'untouched';
  private isHelpedToday = ({ puzzle }: Game): boolean =>
    isHelpedToday(this.definition.game, this.definition.helpKeyOf(puzzle));
}

/**
 * Whether a change makes the score so far final. A Restart or a new game begins another lineage. Help stops a game from
 * setting a best, but what was earned before it stands.
 */
function endsScore({ attempt: before }: BaseGame, { attempt: after }: BaseGame): boolean {
  return lineageIdOf(before) !== lineageIdOf(after) || (after.helped && !before.helped);
}

/**
 * Goes from another page, such as the editor, to play a puzzle. A plain link would show the old ending if the player
 * had finished that puzzle before, so the finished save is cleared first.
 */
export function navigateToPuzzle<Game extends BaseGame>(definition: Definition<Game>, puzzle: Game['puzzle']): void {
  new SaveHandle(definition).switchTo(puzzle);
  location.assign(sitePath(`${definition.path}?${definition.formatLink(puzzle)}`));
}
