// Export, Import and Erase. The format of an export is in `lib/shared/backup.ts`.
import { type Backup, EXPORTED_KINDS, formatBackup, type ImportCounts } from '@/lib/shared/backup';
import type { BaseGame, Definition } from '@/lib/shared/definition';
import { formatKey, parseKey, type StorageKey } from '@/lib/shared/storage-keys';
import { today } from './attempts';
import { dropGame, isFromNewerVersion, parseStoredSave, readSave } from './game-store';
import { announceLocalChange, clearLocal, listKeys, readLocal, removeLocal, tryWriteLocal } from './local';
import { addResults, eraseResults, pendingResults, readAllRecords } from './results';

/** If IndexedDB will not open, the export still holds all that is in local storage, but `isComplete` is false. */
export async function exportBackup(): Promise<{ text: string; isComplete: boolean }> {
  const records = await readAllRecords().catch(() => undefined);
  const keys = EXPORTED_KINDS.flatMap((kind) => listKeys(kind).map(({ key }) => key)).sort();
  const entries = Object.fromEntries(keys.map((key) => [key, readLocal(key) ?? '']));
  const text = formatBackup(records ?? pendingResults(), entries, new Date().toISOString());
  return { text, isComplete: records !== undefined };
}

/** The ids of the results that each side had before the import. "Ours" is this device, and "theirs" is the export. */
type ResultIds = Record<'ours' | 'theirs', ReadonlySet<string | undefined>>;

/** What became of one entry of an export, as the counts that it adds one to. */
type EntryOutcome = (keyof ImportCounts)[];

/**
 * Adds an export to this device. The results go first, in one transaction, so that if they fail nothing has changed.
 */
export async function mergeBackup(backup: Backup, definitions: readonly Definition[]): Promise<ImportCounts> {
  const ourRecords = (await readAllRecords()) as { id?: string }[];
  const resultIds = {
    ours: new Set(ourRecords.map(({ id }) => id)),
    theirs: new Set(backup.results.map(({ id }) => id)),
  };
  const results = await addResults(backup.results);
  const counts = { results, games: 0, settings: 0, furtherHere: 0, dropped: 0, newer: 0, noRoom: 0 };

  function mergeEntry(keyText: string, text: string): EntryOutcome {
    const parsed = parseKey(keyText);
    if (!parsed || text === readLocal(parsed.key)) return [];
    const { key } = parsed;
    if (parsed.kind === 'save') {
      const definition = definitions.find(({ game }) => game === parsed.game);
      return definition ? mergeSave(definition, key, text, resultIds) : [];
    }
    // A mark of help matters only on its own day. For any other key, a value that this device already has is kept.
    const isWanted = parsed.kind === 'helped' ? text === today() : readLocal(key) === undefined;
    if (!isWanted) return [];
    const isStored = tryWriteLocal(key, text);
    if (parsed.kind !== 'preference') return [];
    return [isStored ? 'settings' : 'noRoom'];
  }

  // Reverse alphabetical order puts the saves first, so that they get whatever room a nearly full storage has.
  const entries = Object.entries(backup.entries).sort(([a], [b]) => b.localeCompare(a));
  for (const [key, text] of entries) {
    for (const count of mergeEntry(key, text)) counts[count]++;
  }
  announceLocalChange();
  return counts;
}

function mergeSave(definition: Definition, key: StorageKey, text: string, resultIds: ResultIds): EntryOutcome {
  if (isFromNewerVersion(definition, key)) return [];
  const writeTheirs = (): keyof ImportCounts => (tryWriteLocal(key, text) ? 'games' : 'noRoom');
  const theirSave = parseStoredSave(definition, key, text);
  const ours = readSave(definition, key);
  if (!ours) return [writeTheirs()];
  // Damaged saves were left out when the export was parsed, so one that cannot be read is from a newer version.
  if (typeof theirSave === 'string') return ['newer'];

  const theirs = theirSave.game;
  if (definition.stageOf(theirs) === 'untouched') return [];
  if (!shouldReplace(definition, ours, theirs, resultIds))
    return definition.isFurther(ours, theirs) ? ['furtherHere'] : [];

  const theirMoves = definition.movesOf(theirs);
  const hasOtherMoves = definition.movesOf(ours).some((move, index) => `${move}` !== `${theirMoves[index]}`);
  if (!hasOtherMoves || definition.stageOf(ours) !== 'unfinished') return [writeTheirs()];

  // Our copy has moves that theirs lacks, so it is dropped and not overwritten. The storage must then hold both.
  if (!hasRoomFor(text)) return ['noRoom'];
  dropGame(definition, key);
  return ['dropped', writeTheirs()];
}

/**
 * Usually the copy that is further on is kept, and a finished copy is furthest. But a side that has the result of the
 * finished copy, and an unfinished save too, has begun the puzzle again since. That newer game is the one to keep.
 */
function shouldReplace(definition: Definition, ours: BaseGame, theirs: BaseGame, resultIds: ResultIds): boolean {
  const ourStage = definition.stageOf(ours);
  const theirStage = definition.stageOf(theirs);
  if (ourStage === 'unfinished' && theirStage === 'finished' && resultIds.ours.has(theirs.attempt.id)) return false;
  if (theirStage === 'unfinished' && ourStage === 'finished' && resultIds.theirs.has(ours.attempt.id)) return true;
  return ourStage === 'untouched' || definition.isFurther(theirs, ours);
}

function hasRoomFor(text: string): boolean {
  const key = formatKey({ kind: 'room' });
  const fits = tryWriteLocal(key, text);
  removeLocal(key);
  return fits;
}

export async function eraseEverything(): Promise<void> {
  await eraseResults();
  clearLocal();
  announceLocalChange();
}
