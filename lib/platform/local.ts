import { createStore, notifyOnce } from './store';

/** Other apps may share the origin, as on GitHub Pages. */
const PREFIX = 'switches:';

/** What the browser would not store, so that the game plays on for as long as the page lives. */
export const unsavedWrites = new Map<string, string>();

/** Goes up when another tab changes the storage, or this one does behind its own pages' backs. */
export const storageRevision = createStore(0);

export const announceLocalChange = (): void => storageRevision.set(storageRevision.get() + 1);

if (typeof window !== 'undefined') {
  window.addEventListener('storage', ({ key }) => {
    // What another tab has managed to store is newer than what this one could not.
    if (key) unsavedWrites.delete(key.slice(PREFIX.length));
    announceLocalChange();
  });
}

export function reportNotSaving(): void {
  notifyOnce('Your progress is not being saved: this browser’s storage is full or turned off.');
}

export const hasUnsavedChanges = (): boolean => unsavedWrites.size > 0;

export function readLocal(key: string): string | undefined {
  try {
    return unsavedWrites.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Storage that is turned off shows on reading, so the player can be told before the first move. */
export function checkStorage(): void {
  try {
    localStorage.getItem(PREFIX);
  } catch {
    reportNotSaving();
  }
}

/** Tells whether the text reached the browser's storage. */
export function tryWriteLocal(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsavedWrites.delete(key);
    return true;
  } catch {
    return false;
  }
}

export function writeLocal(key: string, text: string): void {
  if (tryWriteLocal(key, text)) return;
  unsavedWrites.set(key, text);
  reportNotSaving();
}

export function removeLocal(key: string): void {
  unsavedWrites.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that cannot be reached holds nothing to remove.
  }
}

export function localKeys(start: string): string[] {
  const keys = new Set(unsavedWrites.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Then the unsaved keys are all there is.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

const forTab = new Map<string, string>();

/** For what is no part of the player's progress, and lasts only as long as the tab. */
export function writeForTab(key: string, text: string): void {
  forTab.set(key, text);
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // Then it lasts as long as the page.
  }
}

export function readForTab(key: string): string | undefined {
  try {
    return forTab.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}
