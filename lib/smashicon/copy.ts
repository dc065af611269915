import * as v from 'valibot';
import type { SaveFormat } from '@/lib/shared/save';
import { parseWith } from '@/lib/shared/schemas';
import { type Account, accountSchema } from './account';
import type { Course, Page } from './course';

export const FOLLOWERS_COPIED = 300;

const schema = v.object({
  account: accountSchema,
  followers: v.pipe(v.array(accountSchema), v.maxLength(FOLLOWERS_COPIED)),
});

/** What is kept of an account, so that it can be played offline. */
export type Copy = v.InferOutput<typeof schema>;

export const copyFormat: SaveFormat<Copy> = { game: 'smashicon', version: 1, parse: (data) => parseWith(schema, data) };

/** Lays a fresh page over the followers kept. Those beyond it stay, so a short run does not shorten the copy. */
export function mergePage(kept: readonly Account[], offset: number, { followers, next }: Page): Account[] {
  const merged = [...kept.slice(0, offset), ...followers, ...(next ? kept.slice(offset + followers.length) : [])];
  return [...new Map(merged.map((follower) => [follower.id, follower])).values()].slice(0, FOLLOWERS_COPIED);
}

export const courseOfCopy = (copy: Copy): Course => ({ ...copy, source: 'copy', total: copy.followers.length });
