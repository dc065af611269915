// Reads and writes `sessionStorage` without ever throwing.
import { KEY_PREFIX } from '@/lib/shared/storage-keys';

/** A copy of what this page wrote to `sessionStorage`, which is read first in case the browser refused the write. */
const tabValues = new Map<string, string>();

/** Remembers something that is no part of the player's progress. It survives a reload, and goes when the tab closes. */
export function writeForTab(key: string, text: string): void {
  tabValues.set(key, text);
  try {
    sessionStorage.setItem(KEY_PREFIX + key, text);
  } catch {
    // The copy in memory still lasts until the page is left.
  }
}

export function readForTab(key: string): string | undefined {
  try {
    return tabValues.get(key) ?? sessionStorage.getItem(KEY_PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}
