import { localKeys, readLocal, removeLocal, writeLocal } from '@/lib/platform/local';
import { type Envelope, openSave, parseEnvelope } from '@/lib/shared/save';
import type { Account } from '@/lib/smashicon/account';
import { type Copy, copyFormat, type Course, FOLLOWERS_COPIED, mergePage, type Page } from '@/lib/smashicon/course';
import { type Answer, fail, parsePage, parseProfile, type Reply } from '@/lib/smashicon/replies';

const API = 'https://api.github.com/';

/** An account and its first page of followers. Asked in turn, so that a wrong name spends only one request. */
export async function fetchCourse(name: string, signal: AbortSignal): Promise<Reply<Course>> {
  const address = `${API}users/${encodeURIComponent(name)}`;
  const profile = await ask(address, signal, parseProfile);
  if (!profile.ok) return profile;
  const page = await fetchPage(`${address}/followers?per_page=100`, signal);
  if (!page.ok) return page;
  const { followers: counted, ...account } = profile.value;
  const total = page.value.next ? counted : page.value.followers.length;
  return { ok: true, value: { ...page.value, source: 'github', account, total } };
}

export async function fetchPage(address: string, signal: AbortSignal): Promise<Reply<Page>> {
  if (!address.startsWith(API)) return fail({ kind: 'foreign-address' });
  const page = await ask(address, signal, parsePage);
  return page.ok && page.value.next === address ? fail({ kind: 'malformed' }) : page;
}

async function ask<T>(address: string, signal: AbortSignal, parse: (answer: Answer) => Reply<T>): Promise<Reply<T>> {
  let answer: Answer;
  try {
    // Any header but `Accept` would cost a preflight request.
    const response = await fetch(address, {
      signal,
      headers: { Accept: 'application/vnd.github+json' },
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    const { status, headers } = response;
    answer = { status, headers, body: await response.text(), receivedAt: Date.now() };
  } catch {
    return fail({ kind: 'no-network' });
  }
  return parse(answer);
}

const COPIES_KEPT = 5;

/** Exports leave out every key that starts with `cache:`. */
const copyKey = (name: string): string => `cache:smashicon:${name.toLowerCase()}`;

const envelopeAt = (key: string): Envelope | undefined => parseEnvelope(readLocal(key) ?? '');

/** A damaged copy counts as none: GitHub has the original, and the next fetch replaces it. */
function copyAt(key: string): Copy | undefined {
  const opened = openSave(copyFormat, key, readLocal(key) ?? '');
  return opened.kind === 'valid' ? opened.value : undefined;
}

function keysByAge(): string[] {
  return localKeys(copyKey(''))
    .map((key) => ({ key, savedAt: envelopeAt(key)?.savedAt ?? 0 }))
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ key }) => key);
}

export const readCopy = (name: string): Copy | undefined => copyAt(copyKey(name));

/** The latest first. */
export const readCopies = (): Copy[] => keysByAge().flatMap((key) => copyAt(key) ?? []);

/** Adds a page to an account's copy. `offset` counts the followers on the pages before it. */
export function keepPage(account: Account, offset: number, page: Page): void {
  const key = copyKey(account.login);
  if (offset >= FOLLOWERS_COPIED || (envelopeAt(key)?.version ?? 0) > copyFormat.version) return;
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
