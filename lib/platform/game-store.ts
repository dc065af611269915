// Reads, writes, lists and drops the saves of every game. A page that plays a game uses these through a `SaveHandle`.
import { type BaseGame, type Definition, openNamedSave, resultOf, saveNameOf } from '@/lib/shared/definition';
import { msg } from '@/lib/shared/messages';
import { type Envelope, parseEnvelope } from '@/lib/shared/save';
import type { Result } from '@/lib/shared/schemas';
import { formatKey, type ParsedKey, parseKey, type StorageKey } from '@/lib/shared/storage-keys';
import { listKeys, readLocal, removeLocal, storageRevision, tryWriteLocal, writeLocal } from './local';
import { recordResult } from './results';
import { notifyOnce } from './store';

/**
 * Once a game has more than `MAX_UNFINISHED` saves, it keeps only `MAX_OTHERS` finished or untouched ones. It keeps as
 * many dropped games as unfinished ones, because one import can drop them all.
 */
const MAX_UNFINISHED = 200;
const MAX_OTHERS = 20;
/** A dropped game can be brought back for a week. */
const BRING_BACK_MS = 7 * 86_400_000;

const canBringBack = (droppedAt: number): boolean => droppedAt > Date.now() - BRING_BACK_MS;

export interface SavedGame<Game> {
  key: StorageKey;
  game: Game;
  /** When it was saved or, for a dropped game, when it was dropped. In milliseconds since 1970. */
  changedAt: number;
}

/** A save that could be read, or the reason why it could not. */
type StoredSave<Game> = SavedGame<Game> | 'newer' | 'damaged';

export function saveKeyOf<Game extends BaseGame>(definition: Definition<Game>, game: Game): StorageKey {
  return formatKey({ kind: 'save', game: definition.game, name: saveNameOf(definition, game) });
}

const currentKeyOf = ({ game }: Pick<Definition, 'game'>): StorageKey => formatKey({ kind: 'current', game });

/** When the value under a key was saved, without the cost of replaying it. It is 0 for a value that cannot be read. */
export const savedAtOf = (key: StorageKey): number => parseEnvelope(readLocal(key) ?? '')?.savedAt ?? 0;

export function isFromNewerVersion({ version }: Pick<Definition, 'version'>, key: StorageKey): boolean {
  const envelope = parseEnvelope(readLocal(key) ?? '');
  return envelope !== undefined && envelope.version > version;
}

/**
 * Parsing a save replays all of its moves, and home lists every save again whenever another tab makes a move. So each
 * save is parsed once, and again only when its text has changed.
 */
const parsedSaves = new Map<StorageKey, { text: string; save: StoredSave<BaseGame> }>();

/** Parses the text of a save or of a dropped save. The key is needed because it names the puzzle. */
export function parseStoredSave<Game extends BaseGame>(
  definition: Definition<Game>,
  key: StorageKey,
  text: string,
): StoredSave<Game> {
  const known = parsedSaves.get(key);
  // A key names its game, so what was parsed under it before has this definition's type.
  if (known?.text === text) return known.save as StoredSave<Game>;

  const parts = parseKey(key);
  if (parts?.kind !== 'save' && parts?.kind !== 'dropped') return 'damaged';
  const opened = openNamedSave(definition, parts.name, text);
  const changedAt = parts.kind === 'dropped' ? parts.droppedAt : (parseEnvelope(text)?.savedAt ?? 0);
  const save = opened.kind === 'valid' ? { key, game: opened.value, changedAt } : opened.kind;
  parsedSaves.set(key, { text, save });
  return save;
}

/**
 * Reads a game that is about to be played or replaced. The player is told if its save cannot be read, and a damaged
 * save is moved to another key, so that the next move does not write over it.
 */
export function readSave<Game extends BaseGame>(definition: Definition<Game>, key: StorageKey): Game | undefined {
  const text = readLocal(key);
  if (text === undefined) return undefined;
  const save = parseStoredSave(definition, key, text);
  if (typeof save !== 'string') return save.game;
  if (save === 'newer') {
    notifyOnce(msg('A newer version of the app saved this game. That is kept, so this try is not being saved.'));
  } else {
    renameKey(key, formatKey({ kind: 'damaged', foundAt: Date.now(), originalKey: key }));
    notifyOnce(msg('A saved game was damaged. It has been set aside, and your results are safe.'));
  }
  return undefined;
}

export function writeSave<Game extends BaseGame>(definition: Definition<Game>, game: Game): void {
  const envelope: Envelope = {
    version: definition.version,
    savedAt: nextSaveTime(),
    data: definition.saveDataOf(game),
  };
  writeLocal(saveKeyOf(definition, game), JSON.stringify(envelope));

  // A game with no moves must not take the place of the one that the front page would resume.
  if (definition.stageOf(game) === 'untouched') return;
  const name = saveNameOf(definition, game);
  if (readLocal(currentKeyOf(definition)) !== name) writeLocal(currentKeyOf(definition), name);
}

/** The latest time that `nextSaveTime` has given, and the storage's revision at that moment. */
let latest = { savedAt: 0, revision: -1 };

/** The time now, unless a save has a later one. Saves are listed by time, and the device's clock can be put back. */
function nextSaveTime(): number {
  const revision = storageRevision.get();
  // Reading every save is slow, and is needed only when somebody else may have written one since the last call.
  const otherTimes = revision === latest.revision ? [] : listKeys('save').map(({ key }) => savedAtOf(key));
  const afterEverySave = Math.max(latest.savedAt, ...otherTimes) + 1;
  latest = { savedAt: Math.max(Date.now(), afterEverySave), revision };
  return latest.savedAt;
}

/**
 * Writes the new key before it removes the old one. Other tabs get a separate `storage` event for each step. If they
 * found the game under neither key in between, they would think that it had been erased, and start it afresh.
 */
function renameKey(from: StorageKey, to: StorageKey): void {
  const text = readLocal(from);
  if (text === undefined) return;
  const isCopied = tryWriteLocal(to, text);
  removeLocal(from);
  // If the storage was too full for two copies, removing the old one has made room for the new one.
  if (!isCopied) writeLocal(to, text);
}

/** The latest first. A save that cannot be read is skipped here, and dealt with only when its own link is opened. */
function listSaves<Game extends BaseGame>(
  definition: Definition<Game>,
  kind: 'save' | 'dropped',
  namePrefix = '',
): SavedGame<Game>[] {
  return listKeys(kind, definition.game)
    .filter(({ name }) => name.startsWith(namePrefix))
    .map(({ key }) => parseStoredSave(definition, key, readLocal(key) ?? ''))
    .filter((save) => typeof save !== 'string')
    .sort((a, b) => b.changedAt - a.changedAt);
}

/** Whether any game at all has a save, even a dropped one. */
export const hasSaves = (): boolean => listKeys('save').length > 0 || listKeys('dropped').length > 0;

/** The latest first. A `namePrefix`, such as `level=`, avoids replaying the saves that the caller has no use for. */
export function savedGames<Game extends BaseGame>(
  definition: Definition<Game>,
  namePrefix?: string,
): SavedGame<Game>[] {
  return listSaves(definition, 'save', namePrefix);
}

export function unfinishedGames<Game extends BaseGame>(
  definition: Definition<Game>,
  namePrefix?: string,
): SavedGame<Game>[] {
  return savedGames(definition, namePrefix).filter(({ game }) => definition.stageOf(game) === 'unfinished');
}

/** The keys of every game's saves, the latest first. No save is replayed, so this is quick even with thousands. */
export function latestSaveKeys(): ParsedKey<'save'>[] {
  return listKeys('save')
    .map((parsed) => ({ parsed, savedAt: savedAtOf(parsed.key) }))
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ parsed }) => parsed);
}

/** The game under a key, if it can be read and is unfinished. It is the same object until its save changes. */
export function unfinishedGameAt<Game extends BaseGame>(
  definition: Definition<Game>,
  key: StorageKey,
): SavedGame<Game> | undefined {
  const save = parseStoredSave(definition, key, readLocal(key) ?? '');
  return typeof save !== 'string' && definition.stageOf(save.game) === 'unfinished' ? save : undefined;
}

/** The games that can still be brought back, the latest first. */
export function droppedGames<Game extends BaseGame>(definition: Definition<Game>): SavedGame<Game>[] {
  return listSaves(definition, 'dropped').filter(({ changedAt }) => canBringBack(changedAt));
}

/** The game that had the last move, unless it has been dropped since. */
export function lastPlayed<Game extends BaseGame>(definition: Definition<Game>): Game | undefined {
  const name = readLocal(currentKeyOf(definition));
  if (name === undefined) return undefined;
  return readSave(definition, formatKey({ kind: 'save', game: definition.game, name }));
}

/**
 * The scores of the unfinished games, in the form of results. They are read from the saves, because a page can be
 * closed or killed before it has had a chance to record a result.
 */
export function unfinishedScores<Game extends BaseGame, Outcome extends Result>(
  definition: Definition<Game, Outcome>,
): Outcome[] {
  if (!definition.scoresUnfinished) return [];
  return unfinishedGames(definition).map(({ game, changedAt }) => resultOf(definition, game, changedAt));
}

/** Call this before an unfinished game's save is removed or replaced. Until then, the save alone holds its score. */
export function recordUnfinishedScore<Game extends BaseGame>(definition: Definition<Game>, game: Game): void {
  if (definition.scoresUnfinished && definition.stageOf(game) === 'unfinished') {
    void recordResult(resultOf(definition, game, Date.now()));
  }
}

function newDroppedKey<Game extends BaseGame>(definition: Definition<Game>, game: Game): StorageKey {
  const name = saveNameOf(definition, game);
  return formatKey({ kind: 'dropped', game: definition.game, droppedAt: nextSaveTime(), name });
}

/** Removes the dropped games that are too old or past the limit, but never the one under `keptKey`. */
function pruneDropped({ game }: Pick<Definition, 'game'>, keptKey?: StorageKey): void {
  const latestFirst = listKeys('dropped', game).sort((a, b) => b.droppedAt - a.droppedAt);
  latestFirst.forEach(({ key, droppedAt }, index) => {
    if (key !== keptKey && (index >= MAX_UNFINISHED || !canBringBack(droppedAt))) removeLocal(key);
  });
}

/** Moves an unfinished game to the dropped ones, from where the player can bring it back. */
export function dropGame<Game extends BaseGame>(
  definition: Definition<Game>,
  key: StorageKey,
  keptKey?: StorageKey,
): void {
  const game = readSave(definition, key);
  if (!game || definition.stageOf(game) !== 'unfinished') return;
  recordUnfinishedScore(definition, game);
  renameKey(key, newDroppedKey(definition, game));
  if (readLocal(currentKeyOf(definition)) === saveNameOf(definition, game)) removeLocal(currentKeyOf(definition));
  pruneDropped(definition, keptKey);
}

/** Stores the text of an imported save straight among the dropped games. Returns whether the storage had room. */
export function addDroppedGame<Game extends BaseGame>(definition: Definition<Game>, game: Game, text: string): boolean {
  const isStored = tryWriteLocal(newDroppedKey(definition, game), text);
  pruneDropped(definition);
  return isStored;
}

/** If the player has begun the same puzzle again since, that game has the save's key, so it is dropped in its turn. */
export function bringBack<Game extends BaseGame>(definition: Definition<Game>, dropped: SavedGame<Game>): void {
  const key = saveKeyOf(definition, dropped.game);
  if (readLocal(dropped.key) === undefined || isFromNewerVersion(definition, key)) return;
  dropGame(definition, key, dropped.key);
  renameKey(dropped.key, key);
  writeLocal(currentKeyOf(definition), saveNameOf(definition, dropped.game));
}

/**
 * Keeps a game's saves within their limits. Call it after adding one. Finished and untouched saves are removed first,
 * so that they never push out a game that the player could still finish.
 */
export function pruneSaves<Game extends BaseGame>(definition: Definition<Game>): void {
  if (listKeys('save', definition.game).length <= MAX_UNFINISHED) return;
  const saves = listSaves(definition, 'save');
  const resumable = saves.filter(({ game }) => definition.canResume && definition.stageOf(game) === 'unfinished');
  const others = saves.filter((save) => !resumable.includes(save));
  for (const { key, game } of others.slice(MAX_OTHERS)) {
    recordUnfinishedScore(definition, game);
    removeLocal(key);
  }
  // The game in play is not counted, because the player may be about to finish it.
  if (resumable.length - 1 <= MAX_UNFINISHED) return;
  dropGame(definition, resumable[resumable.length - 1].key);
  notifyOnce(
    msg(
      'Only {most, plural, one {# unfinished game is} other {# unfinished games are}} kept, so the oldest was dropped. Home can bring it back.',
      {
        most: MAX_UNFINISHED,
      },
    ),
  );
}
