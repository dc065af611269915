import {
  type Answer,
  fail,
  type Page,
  parsePage,
  parseProfile,
  type Profile,
  type Reply,
} from '@/lib/smashicon/replies';

const API = 'https://api.github.com/';

const addressOf = (name: string): string => `${API}users/${encodeURIComponent(name)}`;

/** When the rate limit that an account has met will lift, by its name in lower case. Until then nothing is asked again. */
const limits = new Map<string, number>();

export const fetchProfile = (name: string, signal: AbortSignal): Promise<Reply<Profile>> =>
  ask(name, addressOf(name), signal, parseProfile);

/** Without an address, the first page. */
export async function fetchPage(name: string, next: string | undefined, signal: AbortSignal): Promise<Reply<Page>> {
  const address = next ?? `${addressOf(name)}/followers?per_page=100`;
  if (!address.startsWith(API)) return fail({ kind: 'foreign-address' });
  const page = await ask(name, address, signal, parsePage);
  return page.ok && page.value.next === address ? fail({ kind: 'malformed' }) : page;
}

async function ask<T>(
  name: string,
  address: string,
  signal: AbortSignal,
  parse: (answer: Answer) => Reply<T>,
): Promise<Reply<T>> {
  const liftsAt = limits.get(name.toLowerCase()) ?? 0;
  if (liftsAt > Date.now()) return fail({ kind: 'rate-limit', liftsAt });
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
    return fail({ kind: navigator.onLine ? 'dropped' : 'offline' });
  }
  const reply = parse(answer);
  if (!reply.ok && reply.failure.kind === 'rate-limit') limits.set(name.toLowerCase(), reply.failure.liftsAt);
  return reply;
}
