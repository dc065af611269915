import { notifyOnce } from './store';

/** Other apps may share the origin, as on GitHub Pages. */
const PREFIX = 'switches:';

/** What the browser would not store, so that the game plays on for as long as the page lives. */
const unsaved = new Map<string, string>();

export function reportNotSaving(): void {
  notifyOnce('Your progress is not being saved: this browser’s storage is full or turned off.');
}

export const hasUnsavedChanges = (): boolean => unsaved.size > 0;

export function readLocal(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether the text reached the browser's storage. */
export function writeLocal(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    reportNotSaving();
    return false;
  }
}

export function removeLocal(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage that cannot be reached holds nothing to remove.
  }
}

export function localKeys(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Then the unsaved keys are all there is.
  }
  return [...keys].filter((key) => key.startsWith(start));
}
