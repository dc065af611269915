// Export, Import and Erase. The format of an export is in `lib/shared/backup.ts`.
import { type Backup, formatBackup, type ImportCounts } from '@/lib/shared/backup';
import type { Definition } from '@/lib/shared/definition';
import { newResults, resultsOfGame } from '@/lib/shared/merge-results';
import type { Result } from '@/lib/shared/schemas';
import { EXPORTED_KINDS, parseKey } from '@/lib/shared/storage-keys';
import { today } from './attempts';
import { announceLocalChange, clearLocal, listKeys, readLocal, tryWriteLocal } from './local';
import { type EntryOutcome, mergeSave } from './merge-saves';
import { isTipPreference } from './preferences';
import { addResults, eraseResults, pendingResults, readAllRecords } from './results';

/** If IndexedDB will not open, the export still holds all that is in local storage, but `isComplete` is false. */
export async function exportBackup(): Promise<{ text: string; isComplete: boolean }> {
  const records = await readAllRecords().catch(() => undefined);
  const keys = EXPORTED_KINDS.flatMap((kind) => listKeys(kind).map(({ key }) => key)).sort();
  const entries = Object.fromEntries(keys.map((key) => [key, readLocal(key) ?? '']));
  const text = formatBackup(records ?? pendingResults(), entries, new Date().toISOString());
  return { text, isComplete: records !== undefined };
}

/**
 * Adds an export to this device. The results go first, in one transaction, so that if they fail nothing has changed.
 */
export async function mergeBackup(backup: Backup, definitions: readonly Definition[]): Promise<ImportCounts> {
  // The records are as they were stored, so a damaged one may have any key that IndexedDB allows.
  const ourResults = ((await readAllRecords()) as Result[]).filter(({ id }) => typeof id === 'string');
  const results = await addResults(newResults(ourResults, backup.results, definitions));
  const counts = {
    results,
    games: 0,
    settings: 0,
    furtherHere: 0,
    oursDropped: 0,
    theirsDropped: 0,
    newer: 0,
    noRoom: 0,
  };
  const games = definitions.map((definition) => ({
    definition,
    histories: { ours: resultsOfGame(ourResults, definition), theirs: resultsOfGame(backup.results, definition) },
  }));

  function mergeEntry(keyText: string, text: string): EntryOutcome {
    const parsed = parseKey(keyText);
    if (!parsed || text === readLocal(parsed.key)) return [];
    const { key } = parsed;
    if (parsed.kind === 'save') {
      const game = games.find(({ definition }) => definition.game === parsed.game);
      return game ? mergeSave(game.definition, key, text, game.histories) : [];
    }
    // A mark of help matters only on its own day. For any other key, a value that this device already has is kept.
    const isWanted = parsed.kind === 'helped' ? text === today() : readLocal(key) === undefined;
    if (!isWanted) return [];
    const isStored = tryWriteLocal(key, text);
    // The player never chose which tips they have seen, so the message does not count those as settings.
    if (parsed.kind !== 'preference' || isTipPreference(parsed.name)) return [];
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

export async function eraseEverything(): Promise<void> {
  await eraseResults();
  clearLocal();
  announceLocalChange();
}
