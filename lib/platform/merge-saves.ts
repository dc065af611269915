// Imports one save. If this device has a save of the same puzzle, one copy stays, and the other can be brought back.
import type { ImportCounts } from '@/lib/shared/backup';
import { type BaseGame, type Definition, lineageIdOf } from '@/lib/shared/definition';
import { isPractice } from '@/lib/shared/practice';
import { parseEnvelope } from '@/lib/shared/save';
import type { Result } from '@/lib/shared/schemas';
import { formatKey, type StorageKey } from '@/lib/shared/storage-keys';
import {
  addDroppedGame,
  dropGame,
  droppedGames,
  isFromNewerVersion,
  parseStoredSave,
  readSave,
  recordUnfinishedScore,
  savedAtOf,
  type SavedGame,
} from './game-store';
import { removeLocal, tryWriteLocal } from './local';

/** What became of one entry of an export, as the counts that it adds one to. */
export type EntryOutcome = (keyof ImportCounts)[];

/**
 * One game's results on each side before the import, oldest first. "Ours" is this device, and "theirs" is the export.
 */
export type Histories = Record<'ours' | 'theirs', readonly Result[]>;

export function mergeSave(
  definition: Definition,
  key: StorageKey,
  exported: string,
  histories: Histories,
): EntryOutcome {
  const text = withPracticeInSave(definition, key, exported, histories.theirs);
  const theirSave = parseStoredSave(definition, key, text);
  // Damaged saves were left out when the export was parsed, so one that cannot be read is from a newer version.
  const theirs = typeof theirSave === 'string' ? undefined : theirSave;
  const outcome = keepOneCopy(definition, key, text, theirs, histories);
  // An unfinished game's score is read from its save, so it needs a result whenever that save has not been stored.
  if (theirs && !outcome.includes('games')) recordUnfinishedScore(definition, theirs.game);
  return outcome;
}

/** A save from an older release does not say whether it is practice. Only the results that came with it can tell. */
function withPracticeInSave(definition: Definition, key: StorageKey, text: string, results: readonly Result[]): string {
  if (!definition.marksPractice) return text;
  const save = parseStoredSave(definition, key, text);
  if (typeof save === 'string' || save.game.attempt.practice !== undefined) return text;
  const { game } = save;
  const practice = isPractice(game.attempt, definition.scoreOf(game).puzzle, results);
  const data = definition.saveDataOf({ ...game, attempt: { ...game.attempt, practice } });
  return JSON.stringify({ ...parseEnvelope(text), version: definition.version, data });
}

function keepOneCopy(
  definition: Definition,
  key: StorageKey,
  text: string,
  theirs: SavedGame<BaseGame> | undefined,
  histories: Histories,
): EntryOutcome {
  if (isFromNewerVersion(definition, key)) return ['newer'];
  const writeTheirs = (): keyof ImportCounts => (tryWriteLocal(key, text) ? 'games' : 'noRoom');
  const ourGame = readSave(definition, key);
  if (!ourGame) return [writeTheirs()];
  if (!theirs) return ['newer'];
  if (definition.stageOf(theirs.game) === 'untouched') return [];

  const ours = { key, game: ourGame, changedAt: savedAtOf(key) };
  if (shouldReplace(definition, ours, theirs, histories)) {
    if (!wouldLoseMoves(definition, ours.game, theirs.game)) {
      recordUnfinishedScore(definition, ours.game);
      return [writeTheirs()];
    }
    // Our copy is dropped and not overwritten, so the storage must hold both.
    if (!hasRoomFor(text)) return ['noRoom'];
    dropGame(definition, key);
    return ['oursDropped', writeTheirs()];
  }

  // An earlier import of the same export may have dropped their copy already.
  const copiesHere = [ours, ...droppedGames(definition)];
  if (copiesHere.some(({ game }) => !wouldLoseMoves(definition, theirs.game, game))) {
    return definition.isFurther(ours.game, theirs.game) ? ['furtherHere'] : [];
  }
  return [addDroppedGame(definition, theirs.game, text) ? 'theirsDropped' : 'noRoom'];
}

/** The copy that is further on stays, or the later of two that are level. The answer is the same on either device. */
function shouldReplace(
  definition: Definition,
  ours: SavedGame<BaseGame>,
  theirs: SavedGame<BaseGame>,
  histories: Histories,
): boolean {
  /** A side that has the result of an ending, and an unfinished save too, has played on since that ending. */
  const comesAfter = (game: BaseGame, ending: BaseGame, results: readonly Result[]): boolean =>
    definition.stageOf(game) === 'unfinished' &&
    definition.stageOf(ending) === 'finished' &&
    results.some(({ id }) => id === ending.attempt.id);

  if (definition.stageOf(ours.game) === 'untouched') return true;
  if (comesAfter(ours.game, theirs.game, histories.ours)) return false;
  if (comesAfter(theirs.game, ours.game, histories.theirs)) return true;
  if (definition.isFurther(ours.game, theirs.game)) return false;
  return definition.isFurther(theirs.game, ours.game) || theirs.changedAt > ours.changedAt;
}

/**
 * Whether anything would be lost by keeping only `kept`. Nothing is if `copy` is an earlier state of that same game, or
 * if it is finished, since its result is stored separately.
 */
function wouldLoseMoves(definition: Definition, copy: BaseGame, kept: BaseGame): boolean {
  if (definition.stageOf(copy) !== 'unfinished') return false;
  if (lineageIdOf(copy.attempt) !== lineageIdOf(kept.attempt)) return true;
  const keptMoves = definition.movesOf(kept);
  return definition.movesOf(copy).some((move, index) => `${move}` !== `${keptMoves[index]}`);
}

function hasRoomFor(text: string): boolean {
  const key = formatKey({ kind: 'room' });
  const fits = tryWriteLocal(key, text);
  removeLocal(key);
  return fits;
}
