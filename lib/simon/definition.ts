import * as v from 'valibot';
import { highest } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseFlag, parseQuery, parseSeed, parseWhole } from '@/lib/shared/query';
import type { SaveFormat } from '@/lib/shared/save';
import { attemptSchema, countSchema, parseWith, resultFields, type ResultFormat } from '@/lib/shared/schemas';
import {
  clearedOf,
  DEFAULT_LEVELS,
  FEWEST_LEVELS,
  type Game,
  mistakesOf,
  outcomeOf,
  type Puzzle,
  ROUNDS,
} from './game';

/** Without a seed, a link sets the rules and leaves the sequence to chance. */
export type Link = Omit<Puzzle, 'seed'> & { seed?: string };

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

/** What is stored. The puzzle is the link that the save is filed under. */
export function progressOf({ attempt, rounds, chosen, stopped }: Game): Omit<Game, 'puzzle'> {
  return { attempt, rounds, chosen, stopped };
}

export const simonSave: SaveFormat<Game> = {
  game: 'simon',
  version: 1,
  parse(data, query) {
    const progress = parseWith(progressSchema, data);
    if (!progress.ok) return progress;
    const link = parseLink(query);
    if (!link.ok || link.value?.seed === undefined) return refuse('Its sequence cannot be played.');

    const game: Game = { ...progress.value, puzzle: { ...link.value, seed: link.value.seed } };
    const { rounds, attempt } = game;
    // A game that has ended stays ended, so if it was still going before its last round, it was before every round.
    if (outcomeOf({ ...game, rounds: rounds.slice(0, -1), stopped: false }) !== 'unfinished') {
      return refuse('It holds a round after the end of the game.');
    }
    if (outcomeOf(game) === 'won' && rounds.at(-1) === 'skipped') return refuse('It skips the last level.');
    if (rounds.includes('skipped') && !attempt.helped) return refuse('It skips a level, but is not marked as helped.');
    return accept(game);
  },
};

const schema = v.object({
  ...resultFields,
  game: v.literal('simon'),
  strict: v.boolean(),
  levels: v.pipe(countSchema, v.minValue(FEWEST_LEVELS)),
  cleared: countSchema,
  mistakes: countSchema,
  outcome: v.picklist(['won', 'lost', 'stopped', 'unfinished']),
});

/** How far a game got. An `unfinished` one was left for another game, and counts towards the best level alone. */
export type SimonResult = v.InferOutput<typeof schema>;

export const simonResults: ResultFormat<SimonResult> = {
  game: 'simon',
  schema: v.pipe(
    schema,
    v.forward(
      v.check(({ cleared, levels, outcome }) => (outcome === 'won' ? cleared === levels : cleared < levels)),
      ['cleared'],
    ),
  ),
};

export function resultOf(game: Game, finishedAt: number): SimonResult {
  const { attempt, puzzle } = game;
  const cleared = clearedOf(game);
  const outcome = outcomeOf(game);
  return {
    ...attempt,
    // The game may yet be finished, and that result needs the attempt's own id.
    id: outcome === 'unfinished' ? `${attempt.id}:${cleared}` : attempt.id,
    version: 1,
    game: 'simon',
    puzzle: formatLink(puzzle).slice(0, 1000),
    finishedAt,
    strict: puzzle.strict,
    levels: puzzle.levels,
    cleared,
    mistakes: mistakesOf(game),
    outcome,
  };
}

export type Bests = Record<'normal' | 'strict', number | undefined>;

/** The highest level cleared without help, in each mode. */
export function bestLevels(results: readonly SimonResult[]): Bests {
  const counted = results.filter(({ helped, cleared }) => !helped && cleared > 0);
  const best = (strict: boolean): number | undefined =>
    highest(counted.filter((result) => result.strict === strict).map(({ cleared }) => cleared));
  return { normal: best(false), strict: best(true) };
}
