import * as v from 'valibot';
import { range } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { createRandom, type Random, sample } from '@/lib/shared/random';
import type { SaveFormat } from '@/lib/shared/save';
import { parseWith } from '@/lib/shared/schemas';
import { type Account, accountSchema, nameOf } from './account';
import { IDENTICON_SIDE, identiconOf } from './identicon';
import type { Failure, Page, Profile } from './replies';

export const LANES = IDENTICON_SIDE;

const RUNNERS = [
  // Translators: The made-up runners of Smashicon. Any short, playful names will do, if all twenty differ.
  msg('Bouncy Badger', { context: 'made-up name' }),
  msg('Captain Carrot', { context: 'made-up name' }),
  msg('Dizzy Duck', { context: 'made-up name' }),
  msg('Fuzzy Fox', { context: 'made-up name' }),
  msg('Giggly Goat', { context: 'made-up name' }),
  msg('Happy Hippo', { context: 'made-up name' }),
  msg('Jolly Jellyfish', { context: 'made-up name' }),
  msg('King Koala', { context: 'made-up name' }),
  msg('Lucky Llama', { context: 'made-up name' }),
  msg('Muddy Mole', { context: 'made-up name' }),
  msg('Nifty Newt', { context: 'made-up name' }),
  msg('Orange Otter', { context: 'made-up name' }),
  msg('Polite Penguin', { context: 'made-up name' }),
  msg('Quick Quail', { context: 'made-up name' }),
  msg('Rocket Rabbit', { context: 'made-up name' }),
  msg('Sleepy Sloth', { context: 'made-up name' }),
  msg('Tiny Tiger', { context: 'made-up name' }),
  msg('Wobbly Walrus', { context: 'made-up name' }),
  msg('Yawning Yak', { context: 'made-up name' }),
  msg('Zippy Zebra', { context: 'made-up name' }),
];

const GAP_ROWS = 5;

/** What a run starts with: an account and the first of its followers, which may be all of them. */
export interface Course extends Page {
  source: 'github' | 'copy' | 'practice';
  account: Account;
  /** How many followers the whole course has. */
  total: number;
  /** The failure that made the game fall back on a saved copy. It is absent if the player chose the copy. */
  fallbackReason?: Failure['kind'];
}

export interface Row {
  kind: 'gap' | 'identicon' | 'finish';
  /** The lanes that hold a star, in a gap, or a block, in an identicon. */
  lanes: number[];
  /** The colour of the blocks. Only the rows of an identicon have one. */
  colour?: string;
  /** The name that is painted on the road before an identicon. */
  label?: Message;
  /** Set only on the last row of a follower's identicon, so that entering that row counts as passing the follower. */
  follower?: Account;
}

const FINISH_LINE: Row = { kind: 'finish', lanes: [] };

/**
 * The rows for one account, in the order in which the player meets them: a gap and then the identicon. The identicon
 * appears upright on the screen, so its bottom row comes first.
 */
export function rowsOf(account: Account): Row[] {
  // Links that players already have depend on the order of these random draws, so it must never change. A star is never
  // in the first or the last row of its gap.
  const random = createRandom(`smashicon:${account.id}`);
  const starRow = 1 + random(GAP_ROWS - 2);
  const starLane = random(LANES);
  const { rows, colour } = identiconOf(account.id);
  return [
    ...range(GAP_ROWS).map((row): Row => ({
      kind: 'gap',
      lanes: row === starRow ? [starLane] : [],
      label: row === GAP_ROWS - 1 ? nameOf(account) : undefined,
    })),
    ...rows.reverse().map((lanes): Row => ({ kind: 'identicon', lanes, colour })),
  ];
}

export function rowsOfPage({ followers, next }: Page): Row[] {
  const rows = followers.flatMap((follower) =>
    rowsOf(follower).map((row, index, all) => (index === all.length - 1 ? { ...row, follower } : row)),
  );
  return next ? rows : [...rows, FINISH_LINE];
}

export function courseOfProfile({ account, followerCount }: Profile, page: Page): Course {
  return { ...page, source: 'github', account, total: page.next ? followerCount : page.followers.length };
}

export function practiceCourse(random: Random): Course {
  const invent = (nickname: Message): Account => ({ id: 1 + random(200_000_000), login: '', nickname });
  return {
    source: 'practice',
    account: invent(msg('You', { context: 'name on the road' })),
    followers: sample(random, RUNNERS, RUNNERS.length).map(invent),
    total: RUNNERS.length,
  };
}

export const MOST_FOLLOWERS_IN_COPY = 300;

const schema = v.object({
  account: accountSchema,
  followers: v.pipe(v.array(accountSchema), v.maxLength(MOST_FOLLOWERS_IN_COPY)),
});

/** What is kept of an account, so that it can be played offline. */
export type Copy = v.InferOutput<typeof schema>;

export const copyFormat: SaveFormat<Copy> = { game: 'smashicon', version: 1, parse: (data) => parseWith(schema, data) };

/**
 * Replaces the stored followers from `offset` on with a newly fetched page. Unless that is the last page, the followers
 * after it are kept, so that a short run does not shorten the copy.
 */
export function mergePage(kept: readonly Account[], offset: number, { followers, next }: Page): Account[] {
  const merged = [...kept.slice(0, offset), ...followers, ...(next ? kept.slice(offset + followers.length) : [])];
  return [...new Map(merged.map((follower) => [follower.id, follower])).values()].slice(0, MOST_FOLLOWERS_IN_COPY);
}

export const courseOfCopy = (copy: Copy): Course => ({ ...copy, source: 'copy', total: copy.followers.length });
