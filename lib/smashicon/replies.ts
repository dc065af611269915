import * as v from 'valibot';
import { type Message, msg } from '@/lib/shared/messages';
import { parseJson } from '@/lib/shared/parsed';
import { countSchema } from '@/lib/shared/schemas';
import { quote } from '@/lib/shared/words';
import { type Account, accountSchema } from './account';

export type Failure =
  | { kind: 'unknown-name' | 'missing-page' | 'time-out' | 'malformed' | 'foreign-address' }
  /** No answer came: `offline` if the browser knows that it has no network, and otherwise `dropped`. */
  | { kind: 'offline' | 'dropped' }
  | { kind: 'server'; status: number }
  /** `liftsAt` is in milliseconds since 1970. */
  | { kind: 'rate-limit'; liftsAt: number };

/** The outcome of asking GitHub. */
export type Reply<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export const fail = (failure: Failure): Reply<never> => ({ ok: false, failure });

export const isUnreachable = ({ kind }: Failure): boolean => kind === 'offline' || kind === 'dropped';

/** Whether the same request may well succeed in a moment. */
export function isTemporary(failure: Failure): boolean {
  return isUnreachable(failure) || failure.kind === 'time-out' || (failure.kind === 'server' && failure.status >= 500);
}

const MINUTE = 60_000;

export function describeFailure(failure: Failure, name: string): Message {
  switch (failure.kind) {
    case 'unknown-name':
      return msg('GitHub has no account named {name}. Check the spelling.', { name: quote(name) });
    case 'missing-page':
      return msg('GitHub no longer has a page of these followers. The account may have been renamed or removed.');
    case 'rate-limit':
      return describeRateLimit(failure.liftsAt);
    case 'time-out':
      return msg('GitHub took too long to answer, so the request timed out. Try again.');
    case 'server':
      return msg('GitHub’s server answered with error {status}. Try again later.', { status: failure.status });
    case 'malformed':
      return msg('GitHub’s reply was malformed and could not be read. Try again later.');
    case 'foreign-address':
      return msg('The next page of followers is not at GitHub’s own address, so it was not fetched.');
    case 'dropped':
      return msg('The connection to GitHub was lost or blocked. Try again, or choose Practice.');
    case 'offline':
      return msg('GitHub cannot be reached: you seem to be offline. Practice needs no network.');
  }
}

function describeRateLimit(liftsAt: number): Message {
  // Rounded up, so that a try at the time shown is never too early.
  const time: Message = { kind: 'date', time: Math.ceil(liftsAt / MINUTE) * MINUTE, options: { timeStyle: 'short' } };
  // Translators: {time} is a time of day, such as 14:05.
  return msg('GitHub’s rate limit for your network has been reached. It lifts at {time}.', { time });
}

/** A response, read to its end. */
export interface RawResponse {
  status: number;
  headers: Pick<Headers, 'get'>;
  body: string;
  /** Milliseconds since 1970. */
  receivedAt: number;
}

/** A longer body is treated as malformed. This is twenty times the length of a full page of followers. */
const MAX_BODY_LENGTH = 2_000_000;

const profileSchema = v.pipe(
  v.object({ ...accountSchema.entries, followers: v.fallback(countSchema, 0) }),
  v.transform(({ followers, ...account }) => ({ account, followerCount: followers })),
);

export type Profile = v.InferOutput<typeof profileSchema>;

export const parseProfile = (response: RawResponse): Reply<Profile> => parseResponse(profileSchema, response);

/** One page of an account's followers. */
export interface Page {
  followers: Account[];
  /** The address of the page after this one. */
  next?: string;
}

export function parsePage(response: RawResponse): Reply<Page> {
  const followers = parseResponse(v.array(accountSchema), response);
  // The account has already been found, so a 404 here means that the page is missing, not that the name is unknown.
  if (!followers.ok) return followers.failure.kind === 'unknown-name' ? fail({ kind: 'missing-page' }) : followers;
  // An empty page is treated as the last, even if it links to another. Otherwise a chain of empty pages would add no
  // road, and they would be fetched one after another without a pause.
  const next = followers.value.length > 0 ? nextAddress(response.headers.get('link') ?? '') : undefined;
  return { ok: true, value: { followers: followers.value, next } };
}

function nextAddress(header: string): string | undefined {
  return /<([^<>]+)>\s*;\s*rel="?next\b/.exec(header)?.[1];
}

function parseResponse<T>(schema: v.GenericSchema<unknown, T>, response: RawResponse): Reply<T> {
  if (response.status >= 300) return fail(failureOf(response));
  const data = response.body.length <= MAX_BODY_LENGTH ? parseJson(response.body) : undefined;
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? { ok: true, value: parsed.output } : fail({ kind: 'malformed' });
}

function failureOf({ status, headers, body, receivedAt }: RawResponse): Failure {
  if (status === 404) return { kind: 'unknown-name' };
  if (status !== 403 && status !== 429) return { kind: 'server', status };
  const wait = milliseconds(headers.get('retry-after'));
  if (wait !== undefined) return { kind: 'rate-limit', liftsAt: receivedAt + wait };
  // Every reply carries the time of the reset, which matters only when no requests remain.
  const noRequestsRemain = headers.get('x-ratelimit-remaining') === '0';
  if (!noRequestsRemain && status === 403 && !/secondary rate limit/i.test(body)) return { kind: 'server', status };
  // Where GitHub gives no time, its documentation asks for a minute's wait.
  const reset = noRequestsRemain ? milliseconds(headers.get('x-ratelimit-reset')) : undefined;
  return { kind: 'rate-limit', liftsAt: reset ?? receivedAt + MINUTE };
}

function milliseconds(seconds: string | null): number | undefined {
  return /^\d{1,11}$/.test(seconds ?? '') ? Number(seconds) * 1000 : undefined;
}
