import * as v from 'valibot';
import { highest, range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseQuery } from '@/lib/shared/query';
import { countSchema, resultFields, type ResultFormat } from '@/lib/shared/schemas';
import { quote } from '@/lib/shared/words';
import { parseName } from './account';

/** Milliseconds a step. */
export const INTERVALS = range(10).map((index) => (index + 1) * 100);
export const DEFAULT_INTERVAL = 300;

export interface Link {
  /** Absent for practice. */
  user?: string;
  interval: number;
}

export const formatLink = ({ user, interval }: Link): string => formatQuery({ user, interval });

export function parseLink(search: string): Parsed<Link> {
  const query = parseQuery(search, ['user', 'interval']);
  if (!query.ok) return query;
  const { user, interval: speed = String(DEFAULT_INTERVAL) } = query.value;
  const interval = INTERVALS.find((known) => known === Number(/^(\d+) ?(ms)?$/.exec(speed)?.[1]));
  if (!interval) return refuse(`In this link, “interval” must be 100 to 1000, in hundreds, not ${quote(speed)}.`);
  if (user === undefined) return accept({ interval });
  if (user === '') return refuse('The user in this link is empty. The link may have been cut short.');
  const name = parseName(user);
  return name.ok
    ? accept({ user: name.value, interval })
    : refuse(`The user in this link, ${quote(user)}, is not a GitHub name.`);
}

const schema = v.object({
  ...resultFields,
  game: v.literal('smashicon'),
  blocks: countSchema,
  stars: countSchema,
  score: countSchema,
  possible: countSchema,
  /** Those passed, of whom practice has none. */
  followers: countSchema,
});

/** A run, however it ended. Its `puzzle` is its link's query, so each account and speed has a best of its own. */
export type SmashiconResult = v.InferOutput<typeof schema>;

export const smashiconResults: ResultFormat<SmashiconResult> = {
  game: 'smashicon',
  schema: v.pipe(
    schema,
    v.forward(
      v.check(({ score, possible }) => score <= possible),
      ['score'],
    ),
  ),
};

export function bestScore(results: readonly SmashiconResult[]): number | undefined {
  return highest(results.map(({ score }) => score));
}
