import * as v from 'valibot';
import { asLink, type Definition } from '@/lib/shared/definition';
import { highest, range } from '@/lib/shared/lists';
import { type Message, msg, verbatim } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseQuery } from '@/lib/shared/query';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { quote } from '@/lib/shared/words';
import { parseName } from './account';

/** The speeds that a player can choose, in milliseconds for each step. */
export const INTERVALS = range(10).map((index) => (index + 1) * 100);
export const DEFAULT_INTERVAL = 300;

const SPEEDS = [
  // Translators: The fastest of ten speeds, which go down to Snail. Each needs a short name of its own.
  msg('Turbo', { context: 'speed' }),
  msg('Fast', { context: 'speed' }),
  msg('Quick', { context: 'speed' }),
  msg('Steady', { context: 'speed' }),
  msg('Easy', { context: 'speed' }),
  msg('Gentle', { context: 'speed' }),
  msg('Slow', { context: 'speed' }),
  msg('Very slow', { context: 'speed' }),
  msg('Sleepy', { context: 'speed' }),
  msg('Snail', { context: 'speed' }),
];

export const describeSpeed = (interval: number): Message => SPEEDS[INTERVALS.indexOf(interval)];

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
  const milliseconds = Number(/^(\d+) ?(ms)?$/.exec(speed)?.[1]);
  const interval = INTERVALS.find((known) => known === milliseconds);
  if (!interval) {
    // Translators: “interval” is a word in the link, so it stays as it is.
    return refuse('In this link, “interval” must be 100 to 1000, in hundreds, not {text}.', { text: quote(speed) });
  }
  if (user === undefined) return accept({ interval });
  if (user === '') return refuse('The user in this link is empty. The link may have been cut short.');
  const name = parseName(user);
  return name.ok
    ? accept({ user: name.value, interval })
    : refuse('The user in this link, {text}, is not a GitHub name.', { text: quote(user) });
}

/** `followers` counts the followers that were passed. It is 0 in practice, where the runners are made up. */
const TALLY = {
  blocks: countSchema,
  stars: countSchema,
  score: countSchema,
  possible: countSchema,
  followers: countSchema,
};
const isPossible = ({ score, possible }: { score: number; possible: number }): boolean => score <= possible;

const schema = v.object({ ...resultFields, ...TALLY, game: v.literal('smashicon') });
const progressSchema = v.object({ attempt: attemptSchema, tally: v.object(TALLY), ended: v.boolean() });

/** A run's score so far. Its road is not kept, so a run that is left counts as it stood, and cannot be resumed. */
export interface RunScore extends v.InferOutput<typeof progressSchema> {
  puzzle: Link;
}

function parseSave(data: unknown, query: string): Parsed<RunScore> {
  const [progress, link] = [parseWith(progressSchema, data), parseLink(query)];
  if (!progress.ok) return progress;
  if (!isPossible(progress.value.tally)) return refuse('Its score is more than was possible.');
  return link.ok ? accept({ ...progress.value, puzzle: link.value }) : refuse('Its link cannot be played.');
}

/** A run, however it ended. Its `puzzle` is its link's query, so each account and speed has a best of its own. */
export type SmashiconResult = v.InferOutput<typeof schema>;

export const smashicon: Definition<RunScore, SmashiconResult> = {
  game: 'smashicon',
  version: 1,
  name: verbatim('Smashicon'),
  path: '/smashicon/',
  summary: msg('Smash blocks and catch stars.'),
  accent: { light: '#155bc4', dark: '#83bdff' },
  canResume: false,
  scoresUnfinished: true,
  parseLink: (search) => asLink(parseLink(search)),
  formatLink,
  helpKeyOf: formatLink,
  begin: (puzzle, attempt) => ({
    puzzle,
    attempt,
    tally: { blocks: 0, stars: 0, score: 0, possible: 0, followers: 0 },
    ended: false,
  }),
  saveDataOf: ({ attempt, tally, ended }) => ({ attempt, tally, ended }),
  parse: parseSave,
  stageOf({ tally, ended }) {
    if (ended) return 'finished';
    return tally.possible > 0 ? 'unfinished' : 'untouched';
  },
  movesOf: () => [],
  isFurther: (copy, other) => !other.ended && (copy.ended || copy.tally.possible > other.tally.possible),
  schema: v.pipe(
    schema,
    v.check((result) => isPossible(result)),
  ),
  scoreOf: ({ puzzle, tally }) => ({ ...tally, puzzle: formatLink(puzzle) }),
  describe: ({ tally }) => ({
    title: smashicon.name,
    progress: msg('{count, plural, one {# point} other {# points}}', { count: tally.score }),
  }),
};

export function bestScore(results: readonly SmashiconResult[]): number | undefined {
  return highest(results.map(({ score }) => score));
}
