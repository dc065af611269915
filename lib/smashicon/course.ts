import * as v from 'valibot';
import { range } from '@/lib/shared/lists';
import { createRandom, type Random, sample } from '@/lib/shared/random';
import type { SaveFormat } from '@/lib/shared/save';
import { parseWith } from '@/lib/shared/schemas';
import { type Account, accountSchema } from './account';
import { IDENTICON_SIDE, identiconOf } from './identicon';
import type { Failure, Page, Profile } from './replies';

export const LANES = IDENTICON_SIDE;

const RUNNERS = [
  ...['Bouncy Badger', 'Captain Carrot', 'Dizzy Duck', 'Fuzzy Fox', 'Giggly Goat', 'Happy Hippo', 'Jolly Jellyfish'],
  ...['King Koala', 'Lucky Llama', 'Muddy Mole', 'Nifty Newt', 'Orange Otter', 'Polite Penguin', 'Quick Quail'],
  ...['Rocket Rabbit', 'Sleepy Sloth', 'Tiny Tiger', 'Wobbly Walrus', 'Yawning Yak', 'Zippy Zebra'],
];

const GAP_ROWS = 5;

/** An account with as many of its followers as a run starts with. */
export interface Course extends Page {
  source: 'github' | 'copy' | 'practice';
  account: Account;
  /** How many followers the whole course has. */
  total: number;
  /** Why a copy stands in, if the player did not choose it. */
  because?: Failure['kind'];
}

export interface Row {
  kind: 'gap' | 'identicon' | 'finish';
  /** The lanes that hold a star, in a gap, or a block, in an identicon. */
  lanes: number[];
  /** An identicon's own. */
  colour?: string;
  /** The name that is painted on the road before an identicon. */
  label?: string;
  /** On the last row of a follower's identicon. */
  follower?: Account;
}

const FINISH_LINE: Row = { kind: 'finish', lanes: [] };

/** A gap and an identicon, in the order in which they are met: the identicon stands upright, so its foot is first. */
export function rowsOf({ id, login }: Account): Row[] {
  // Released links depend on the order of these draws. A star keeps off both edges of its gap.
  const random = createRandom(`smashicon:${id}`);
  const starRow = 1 + random(GAP_ROWS - 2);
  const starLane = random(LANES);
  const { rows, colour } = identiconOf(id);
  return [
    ...range(GAP_ROWS).map((row): Row => ({
      kind: 'gap',
      lanes: row === starRow ? [starLane] : [],
      label: row === GAP_ROWS - 1 ? login : undefined,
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

export function courseOfProfile({ account, counted }: Profile, page: Page): Course {
  return { ...page, source: 'github', account, total: page.next ? counted : page.followers.length };
}

export function practiceCourse(random: Random): Course {
  const invent = (login: string): Account => ({ id: 1 + random(200_000_000), login });
  return {
    source: 'practice',
    account: invent('You'),
    followers: sample(random, RUNNERS, RUNNERS.length).map(invent),
    total: RUNNERS.length,
  };
}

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
