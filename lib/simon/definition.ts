import * as v from 'valibot';
import { asLink, type Definition } from '@/lib/shared/definition';
import { highest } from '@/lib/shared/lists';
import { msg, verbatim } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseFlag, parseQuery, parseSeed, parseWhole } from '@/lib/shared/query';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import {
  clearedOf,
  DEFAULT_LEVELS,
  FEWEST_LEVELS,
  type Game,
  levelOf,
  mistakesOf,
  outcomeOf,
  type Puzzle,
  ROUNDS,
  type Rules,
} from './game';

/** A link without a seed sets only the rules, and the page chooses a random sequence. */
export type Link = Rules & { seed?: string };

export function formatLink({ seed, levels, strict }: Puzzle): string {
  return formatQuery({ seed, levels, strict });
}

/** Gives undefined for a query that says nothing about Simon. */
export function parseLink(search: string): Parsed<Link | undefined> {
  const query = parseQuery(search, ['seed', 'levels', 'strict']);
  if (!query.ok) return query;
  if (Object.keys(query.value).length === 0) return accept(undefined);

  const seed = query.value.seed === undefined ? accept(undefined) : parseSeed(query.value.seed);
  if (!seed.ok) return seed;
  const levels = parseWhole('levels', query.value.levels ?? String(DEFAULT_LEVELS), FEWEST_LEVELS);
  if (!levels.ok) return levels;
  const strict = parseFlag('strict', query.value.strict);
  if (!strict.ok) return strict;
  return accept({ seed: seed.value, levels: levels.value, strict: strict.value });
}

const progressSchema = v.object({
  attempt: attemptSchema,
  rounds: v.array(v.picklist(ROUNDS)),
  chosen: v.boolean(),
  stopped: v.boolean(),
});

function parseSave(data: unknown, query: string): Parsed<Game> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query);
  if (!link.ok || link.value?.seed === undefined) return refuse('Its sequence cannot be played.');

  const game: Game = { ...progress.value, puzzle: { ...link.value, seed: link.value.seed } };
  const { rounds, attempt } = game;
  // A game that has ended stays ended. So it is enough to check that it was unfinished before its last round.
  if (outcomeOf({ ...game, rounds: rounds.slice(0, -1), stopped: false }) !== 'unfinished') {
    return refuse('It holds a round after the end of the game.');
  }
  if (outcomeOf(game) === 'won' && rounds.at(-1) === 'skipped') return refuse('It skips the last level.');
  if (rounds.includes('skipped') && !attempt.helped) return refuse('It skips a level, but is not marked as helped.');
  return accept(game);
}

const schema = v.object({
  ...resultFields,
  game: v.literal('simon'),
  strict: v.boolean(),
  levels: v.pipe(countSchema, v.minValue(FEWEST_LEVELS)),
  cleared: countSchema,
  mistakes: countSchema,
  outcome: v.picklist(['won', 'lost', 'stopped', 'unfinished']),
});

/** How far a game got. An `unfinished` result is from a game that was left, and counts only towards the best level. */
export type SimonResult = v.InferOutput<typeof schema>;

/** The copy that has cleared more levels is further. A tie goes to the one with more rounds, then to a stopped one. */
function isFurther(copy: Game, other: Game): boolean {
  if (clearedOf(copy) !== clearedOf(other)) return clearedOf(copy) > clearedOf(other);
  if (copy.rounds.length !== other.rounds.length) return copy.rounds.length > other.rounds.length;
  return copy.stopped && !other.stopped;
}

export const simon: Definition<Game, SimonResult> = {
  game: 'simon',
  version: 1,
  name: verbatim('Simon'),
  path: '/simon/',
  summary: msg('Repeat a tune that gets longer and longer.'),
  accent: { light: '#0d6f3c', dark: '#62e39a' },
  canResume: true,
  scoresUnfinished: true,
  parseLink(search) {
    const link = asLink(parseLink(search));
    // A puzzle must have a seed, so a missing one becomes an empty string. The page replaces that with a random seed.
    return link.kind === 'puzzle' ? { ...link, puzzle: { ...link.puzzle, seed: link.puzzle.seed ?? '' } } : link;
  },
  formatLink,
  // The seed alone decides the sequence, so help with it counts under any other rules too.
  helpKeyOf: ({ seed }) => seed,
  begin: (puzzle, attempt) => ({ puzzle, attempt, rounds: [], chosen: false, stopped: false }),
  saveDataOf: ({ attempt, rounds, chosen, stopped }) => ({ attempt, rounds, chosen, stopped }),
  parse: parseSave,
  stageOf(game) {
    if (game.rounds.length === 0) return 'untouched';
    return outcomeOf(game) === 'unfinished' ? 'unfinished' : 'finished';
  },
  movesOf: ({ rounds }) => rounds,
  isFurther,
  schema: v.pipe(
    schema,
    v.check(({ cleared, levels, outcome }) => (outcome === 'won' ? cleared === levels : cleared < levels)),
  ),
  scoreOf: (game) => ({
    puzzle: formatLink(game.puzzle).slice(0, 1000),
    strict: game.puzzle.strict,
    levels: game.puzzle.levels,
    cleared: clearedOf(game),
    mistakes: mistakesOf(game),
    outcome: outcomeOf(game),
  }),
  describe: (game) => ({
    title: simon.name,
    progress: msg('level {level} of {levels}', { level: levelOf(game), levels: game.puzzle.levels }),
  }),
};

export type Bests = Record<'normal' | 'strict', number | undefined>;

/** The highest level cleared without help, in each mode. */
export function bestLevels(results: readonly SimonResult[]): Bests {
  const counted = results.filter(({ helped, cleared }) => !helped && cleared > 0);
  const best = (strict: boolean): number | undefined =>
    highest(counted.filter((result) => result.strict === strict).map(({ cleared }) => cleared));
  return { normal: best(false), strict: best(true) };
}
