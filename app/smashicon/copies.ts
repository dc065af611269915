import { isFromNewerVersion, savedAtOf } from '@/lib/platform/game-store';
import { listKeys, readLocal, removeLocal, writeLocal } from '@/lib/platform/local';
import { type Envelope, openSave } from '@/lib/shared/save';
import { formatKey, type StorageKey } from '@/lib/shared/storage-keys';
import type { Account } from '@/lib/smashicon/account';
import { type Copy, copyFormat, mergePage, MOST_FOLLOWERS_IN_COPY } from '@/lib/smashicon/course';
import type { Page } from '@/lib/smashicon/replies';

const COPIES_KEPT = 5;

/** A copy is stored as a cache, which exports leave out. */
const copyKey = (login: string): StorageKey =>
  formatKey({ kind: 'cache', game: copyFormat.game, name: login.toLowerCase() });

/** A damaged copy counts as none: GitHub has the original, and the next fetch replaces it. */
function copyAt(key: StorageKey): Copy | undefined {
  const opened = openSave(copyFormat, key, readLocal(key) ?? '');
  return opened.kind === 'valid' ? opened.value : undefined;
}

function keysNewestFirst(): StorageKey[] {
  const keys = listKeys('cache', copyFormat.game).map(({ key }) => key);
  return keys.sort((a, b) => savedAtOf(b) - savedAtOf(a));
}

export const readCopy = (name: string): Copy | undefined => copyAt(copyKey(name));

/** Reads every copy that is not damaged, newest first. */
export const readCopies = (): Copy[] => keysNewestFirst().flatMap((key) => copyAt(key) ?? []);

/** Adds a page to an account's copy. `offset` counts the followers on the pages before it. */
export function addPageToCopy(account: Account, offset: number, page: Page): void {
  const key = copyKey(account.login);
  if (offset >= MOST_FOLLOWERS_IN_COPY || isFromNewerVersion(copyFormat, key)) return;
  const kept = copyAt(key);
  // The first page made a copy, so the player has removed it since the run began. It must not come back.
  if (!kept && offset > 0) return;
  if (!kept) makeRoom(key);
  const data: Copy = { account, followers: mergePage(kept?.followers ?? [], offset, page) };
  writeLocal(key, JSON.stringify({ version: copyFormat.version, savedAt: Date.now(), data } satisfies Envelope));
}

function makeRoom(newKey: StorageKey): void {
  const others = keysNewestFirst().filter((key) => key !== newKey);
  for (const key of others.slice(COPIES_KEPT - 1)) removeLocal(key);
}

export const forgetCopy = (name: string): void => removeLocal(copyKey(name));

export const forgetCopies = (): void => keysNewestFirst().forEach(removeLocal);
