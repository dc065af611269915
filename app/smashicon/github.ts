import type { Course, Page } from '@/lib/smashicon/course';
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
