import { type Backup, EXPORTED_KEYS, formatBackup } from '@/lib/shared/backup';
import { parseEnvelope } from '@/lib/shared/save';
import { today } from './attempts';
import { localKeys, readLocal, removeLocal, writeLocal } from './local';
import { addResults, eraseResults, pendingResults, readAllRecords } from './results';

/** Tells whether the file is whole. If the database will not open, it still holds all that is kept elsewhere. */
export async function downloadBackup(): Promise<boolean> {
  const records = await readAllRecords().catch(() => undefined);
  const keys = localKeys('').filter((key) => EXPORTED_KEYS.test(key));
  const entries = Object.fromEntries(keys.sort().map((key) => [key, readLocal(key) ?? '']));
  const text = formatBackup(records ?? pendingResults(), entries, new Date().toISOString());
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `switches-${today()}.json` }).click();
  // Safari reads the file only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return records !== undefined;
}

export interface Merged {
  results: number;
  entries: number;
}

/** Counts what was new. Results go first, in one transaction, so that a failure changes nothing. */
export async function mergeBackup(backup: Backup): Promise<Merged> {
  const results = await addResults(backup.results);
  const wanted = Object.entries(backup.entries).filter(([key, text]) => replaces(key, text, readLocal(key)));
  const entries = wanted.filter(([key, text]) => writeLocal(key, text)).length;
  announceLocalChange();
  return { results, entries };
}

/** The later of two saves or marks wins. A choice that was made on this device stands. */
function replaces(key: string, theirs: string, ours: string | undefined): boolean {
  if (key.startsWith('helped:')) return theirs === today() && ours !== theirs;
  if (ours === undefined) return true;
  if (!key.startsWith('save:')) return false;
  const [incoming, present] = [parseEnvelope(theirs), parseEnvelope(ours)];
  return !!incoming && (!present || (incoming.savedAt > present.savedAt && incoming.version >= present.version));
}

export async function eraseEverything(): Promise<void> {
  await eraseResults();
  localKeys('').forEach(removeLocal);
  announceLocalChange();
}

/** The browser tells every tab but the one that wrote. */
function announceLocalChange(): void {
  window.dispatchEvent(new Event('storage'));
}
