import * as v from 'valibot';
import { parseJson } from '@/lib/shared/parsed';
import { countSchema } from '@/lib/shared/schemas';
import { quote } from '@/lib/shared/words';
import { accountSchema } from './account';
import type { Page } from './course';

export type Failure =
  | { kind: 'unknown-name' | 'time-out' | 'malformed' | 'foreign-address' | 'no-network' }
  | { kind: 'server'; status: number }
  /** `liftsAt` is in milliseconds since 1970, where GitHub gave a time. */
  | { kind: 'rate-limit'; liftsAt?: number };

/** The outcome of asking GitHub. */
export type Reply<T> = { ok: true; value: T } | { ok: false; failure: Failure };

export const fail = (failure: Failure): Reply<never> => ({ ok: false, failure });

const MINUTE = 60_000;

export function describeFailure(failure: Failure, name: string): string {
  switch (failure.kind) {
    case 'unknown-name':
      return `GitHub has no account named ${quote(name)}. Check the spelling.`;
    case 'rate-limit':
      return `GitHub’s rate limit for your network has been reached. ${describeLifting(failure.liftsAt)}`;
    case 'time-out':
      return 'GitHub took too long to answer, so the request timed out. Try again.';
    case 'server':
      return `GitHub’s server answered with error ${failure.status}. Try again later.`;
    case 'malformed':
      return 'GitHub’s reply was malformed and could not be read. Try again later.';
    case 'foreign-address':
      return 'The next page of followers is not at GitHub’s own address, so it was not fetched.';
    case 'no-network':
      return 'GitHub cannot be reached: you seem to be offline. Practice needs no network.';
  }
}

function describeLifting(liftsAt: number | undefined): string {
  if (liftsAt === undefined) return 'Try again in a few minutes.';
  // Rounded up, so that a try at the time shown is never too early.
  const moment = new Date(Math.ceil(liftsAt / MINUTE) * MINUTE);
  return `It lifts at ${moment.toLocaleTimeString('en-GB', { timeStyle: 'short' })}.`;
}

/** A response, read to its end. */
export interface Answer {
  status: number;
  headers: Pick<Headers, 'get'>;
  body: string;
  /** Milliseconds since 1970. */
  receivedAt: number;
}

/** Twenty times a full page of followers. */
const MAX_BODY_LENGTH = 2_000_000;

const profileSchema = v.object({ ...accountSchema.entries, followers: v.fallback(countSchema, 0) });

export type Profile = v.InferOutput<typeof profileSchema>;

export const parseProfile = (answer: Answer): Reply<Profile> => parseAnswer(profileSchema, answer);

export function parsePage(answer: Answer): Reply<Page> {
  const followers = parseAnswer(v.array(accountSchema), answer);
  if (!followers.ok) return followers;
  // An empty page is the last whatever it says, or a chain of them would be fetched without a pause.
  const next = followers.value.length > 0 ? nextAddress(answer.headers.get('link') ?? '') : undefined;
  return { ok: true, value: { followers: followers.value, next } };
}

function nextAddress(header: string): string | undefined {
  return /<([^<>]+)>\s*;\s*rel="?next\b/.exec(header)?.[1];
}

function parseAnswer<T>(schema: v.GenericSchema<unknown, T>, answer: Answer): Reply<T> {
  if (answer.status >= 300) return fail(failureOf(answer));
  const data = answer.body.length <= MAX_BODY_LENGTH ? parseJson(answer.body) : undefined;
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? { ok: true, value: parsed.output } : fail({ kind: 'malformed' });
}

function failureOf({ status, headers, receivedAt }: Answer): Failure {
  if (status === 404) return { kind: 'unknown-name' };
  if (status !== 403 && status !== 429) return { kind: 'server', status };
  const wait = milliseconds(headers.get('retry-after'));
  if (wait !== undefined) return { kind: 'rate-limit', liftsAt: receivedAt + wait };
  // Every reply carries the time of the reset, which matters only when no requests remain.
  if (headers.get('x-ratelimit-remaining') === '0') {
    return { kind: 'rate-limit', liftsAt: milliseconds(headers.get('x-ratelimit-reset')) };
  }
  return status === 429 ? { kind: 'rate-limit' } : { kind: 'server', status };
}

function milliseconds(seconds: string | null): number | undefined {
  return /^\d{1,11}$/.test(seconds ?? '') ? Number(seconds) * 1000 : undefined;
}
