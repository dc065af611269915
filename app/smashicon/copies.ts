import { isFromNewerVersion } from '@/lib/platform/game-store';
import { localKeys, readLocal, removeLocal, writeLocal } from '@/lib/platform/local';
import { type Envelope, openSave, parseEnvelope } from '@/lib/shared/save';
import type { Account } from '@/lib/smashicon/account';
import { type Copy, copyFormat, FOLLOWERS_COPIED, mergePage, type Page } from '@/lib/smashicon/course';

const COPIES_KEPT = 5;

/** Exports leave out every key that starts with `cache:`. */
const copyKey = (name: string): string => `cache:smashicon:${name.toLowerCase()}`;

/** A damaged copy counts as none: GitHub has the original, and the next fetch replaces it. */
function copyAt(key: string): Copy | undefined {
  const opened = openSave(copyFormat, key, readLocal(key) ?? '');
  return opened.kind === 'valid' ? opened.value : undefined;
}

function keysByAge(): string[] {
  return localKeys(copyKey(''))
    .map((key) => ({ key, savedAt: parseEnvelope(readLocal(key) ?? '')?.savedAt ?? 0 }))
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ key }) => key);
}

export const readCopy = (name: string): Copy | undefined => copyAt(copyKey(name));

/** The latest first. */
export const readCopies = (): Copy[] => keysByAge().flatMap((key) => copyAt(key) ?? []);

/** Adds a page to an account's copy. `offset` counts the followers on the pages before it. */
export function keepPage(account: Account, offset: number, page: Page): void {
  const key = copyKey(account.login);
  if (offset >= FOLLOWERS_COPIED || isFromNewerVersion(copyFormat, key)) return;
  const kept = copyAt(key);
  // Forgotten since the run began.
  if (!kept && offset > 0) return;
  if (!kept) makeRoom(key);
  const data: Copy = { account, followers: mergePage(kept?.followers ?? [], offset, page) };
  writeLocal(key, JSON.stringify({ version: copyFormat.version, savedAt: Date.now(), data } satisfies Envelope));
}

function makeRoom(newKey: string): void {
  const others = keysByAge().filter((key) => key !== newKey);
  for (const key of others.slice(COPIES_KEPT - 1)) removeLocal(key);
}

export const forgetCopy = (name: string): void => removeLocal(copyKey(name));

export const forgetCopies = (): void => localKeys(copyKey('')).forEach(removeLocal);
