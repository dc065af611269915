import * as v from 'valibot';
import { parseJson } from '@/lib/shared/json';
import { countSchema } from '@/lib/shared/schemas';
import { accountSchema } from './account';
import type { Page } from './course';
import { fail, type Failure, type Reply } from './failure';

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
