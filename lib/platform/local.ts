// Reads and writes `localStorage` without ever throwing, so that a game plays on when it fails.
import { msg } from '@/lib/shared/messages';
import { KEY_PREFIX, type KeyParts, type ParsedKey, parseKey, type StorageKey } from '@/lib/shared/storage-keys';
import { createStore, notifyOnce } from './store';

/** The values that the browser refused to store. Reads look here first, so they last for as long as the page does. */
export const unsavedWrites = new Map<StorageKey, string>();

/** Goes up whenever a view that shows stored data should read it again. */
export const storageRevision = createStore(0);

/**
 * A browser sends its `storage` event only to the other tabs. So code that changes what this tab shows, as Import and
 * Erase do, has to call this itself.
 */
export const announceLocalChange = (): void => storageRevision.set(storageRevision.get() + 1);

if (typeof window !== 'undefined') {
  window.addEventListener('storage', ({ key }) => {
    // Another tab has just stored this key. Its value is newer than any that this tab failed to store.
    for (const unsavedKey of unsavedWrites.keys()) {
      if (KEY_PREFIX + unsavedKey === key) unsavedWrites.delete(unsavedKey);
    }
    announceLocalChange();
  });
}

export function reportNotSaving(): void {
  notifyOnce(msg('Your progress is not being saved: this browser’s storage is full or turned off.'));
}

export const hasUnsavedChanges = (): boolean => unsavedWrites.size > 0;

export function readLocal(key: StorageKey): string | undefined {
  try {
    return unsavedWrites.get(key) ?? localStorage.getItem(KEY_PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Storage that is turned off throws even on a read, so a read lets us warn the player before their first move. */
export function checkStorage(): void {
  try {
    localStorage.getItem(KEY_PREFIX);
  } catch {
    reportNotSaving();
  }
}

/** Returns whether the browser stored the text. If it did not, the text is not kept and the player is not told. */
export function tryWriteLocal(key: StorageKey, text: string): boolean {
  try {
    localStorage.setItem(KEY_PREFIX + key, text);
    unsavedWrites.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** If the browser refuses the text, it is kept in memory and the player is told. */
export function writeLocal(key: StorageKey, text: string): void {
  if (tryWriteLocal(key, text)) return;
  unsavedWrites.set(key, text);
  reportNotSaving();
}

export function removeLocal(key: StorageKey): void {
  unsavedWrites.delete(key);
  removeStored(key);
}

/** Removes all of this app's keys, including any that only a later version would understand. */
export function clearLocal(): void {
  unsavedWrites.clear();
  storedKeys().forEach(removeStored);
}

function removeStored(key: string): void {
  try {
    localStorage.removeItem(KEY_PREFIX + key);
  } catch {
    // The storage is turned off, so it holds nothing to remove.
  }
}

function storedKeys(start = ''): string[] {
  const prefix = KEY_PREFIX + start;
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(KEY_PREFIX.length));
  } catch {
    return [];
  }
}

/** The keys of one kind, whether they are stored or only in memory. With a `game`, only the keys of that game. */
export function listKeys<Kind extends KeyParts['kind']>(kind: Kind, game?: string): ParsedKey<Kind>[] {
  const isWanted = (parsed: ParsedKey | undefined): parsed is ParsedKey<Kind> => {
    if (parsed?.kind !== kind) return false;
    return game === undefined || ('game' in parsed && parsed.game === game);
  };
  // Home lists keys many times over, and there can be thousands, so only those that start in the right way are parsed.
  const start = game === undefined ? kind : `${kind}:${game}`;
  const keys = new Set([...unsavedWrites.keys(), ...storedKeys(start)]);
  return [...keys].map(parseKey).filter(isWanted);
}
