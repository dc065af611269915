import {
  fail,
  type Page,
  parsePage,
  parseProfile,
  type Profile,
  type RawResponse,
  type Reply,
} from '@/lib/smashicon/replies';

const API = 'https://api.github.com/';

const addressOf = (name: string): string => `${API}users/${encodeURIComponent(name)}`;

/**
 * When the rate limit will end, for each account name whose request was refused. The names are in lower case. No more
 * requests are made for that account until then.
 */
const rateLimitEnds = new Map<string, number>();

export const fetchProfile = (name: string, signal: AbortSignal): Promise<Reply<Profile>> =>
  request(name, addressOf(name), signal, parseProfile);

/** Fetches the page of followers at the address `next`, or the first page if that is undefined. */
export async function fetchPage(name: string, next: string | undefined, signal: AbortSignal): Promise<Reply<Page>> {
  const address = next ?? `${addressOf(name)}/followers?per_page=100`;
  if (!address.startsWith(API)) return fail({ kind: 'foreign-address' });
  const page = await request(name, address, signal, parsePage);
  return page.ok && page.value.next === address ? fail({ kind: 'malformed' }) : page;
}

async function request<T>(
  name: string,
  address: string,
  signal: AbortSignal,
  parse: (rawResponse: RawResponse) => Reply<T>,
): Promise<Reply<T>> {
  const liftsAt = rateLimitEnds.get(name.toLowerCase()) ?? 0;
  if (liftsAt > Date.now()) return fail({ kind: 'rate-limit', liftsAt });
  let rawResponse: RawResponse;
  try {
    // `Accept` is the only header, because GitHub's custom headers would need a CORS preflight request first.
    const response = await fetch(address, {
      signal,
      headers: { Accept: 'application/vnd.github+json' },
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    const { status, headers } = response;
    rawResponse = { status, headers, body: await response.text(), receivedAt: Date.now() };
  } catch {
    return fail({ kind: navigator.onLine ? 'dropped' : 'offline' });
  }
  const reply = parse(rawResponse);
  if (!reply.ok && reply.failure.kind === 'rate-limit') rateLimitEnds.set(name.toLowerCase(), reply.failure.liftsAt);
  return reply;
}
