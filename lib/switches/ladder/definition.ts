import * as v from 'valibot';
import { asChallenge, type Definition, lineageIdOf, type Link, type Stage } from '@/lib/shared/definition';
import { highest } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseQuery, parseSeed } from '@/lib/shared/query';
import { PAGES } from '@/lib/shared/routes';
import type { Attempt } from '@/lib/shared/save';
import { attemptSchema, countSchema, parseWith, resultFields } from '@/lib/shared/schemas';
import { plural } from '@/lib/shared/words';
import { switches } from '@/lib/switches/definition';
import { isSwitch, PLAIN } from '@/lib/switches/rules';
import { beginClimb, climb, type Climb, isOver } from './game';

const formatLink = (seed: string, beat?: number): string => formatQuery({ seed, beat });

function parseLink(search: string): Link<string> {
  const query = parseQuery(search, ['seed', 'beat']);
  if (!query.ok) return { kind: 'refused', error: query.error };
  const { seed, beat } = query.value;
  return asChallenge(seed === undefined ? undefined : parseSeed(seed), beat, { puzzle: 'seed', score: 'boards' });
}

const progressSchema = v.object({ attempt: attemptSchema, moves: v.array(countSchema), beat: v.optional(countSchema) });

function parseSave(data: unknown, query: string): Parsed<Climb> {
  const progress = parseWith(progressSchema, data);
  if (!progress.ok) return progress;
  const link = parseLink(query);
  if (link.kind !== 'puzzle') return refuse('Its seed cannot be played.');

  let game = beginClimb(link.puzzle, progress.value.attempt);
  for (const cell of progress.value.moves) {
    if (!isSwitch(PLAIN, cell)) return refuse('It holds a press outside the board.');
    if (isOver(game)) return refuse('It holds a press after the last life.');
    game = climb(game, cell);
  }
  return accept({ ...game, beat: progress.value.beat });
}

const schema = v.object({
  ...resultFields,
  game: v.literal('ladder'),
  cleared: countSchema,
  unfinished: v.optional(v.literal(true)),
});

/** The result of a ladder that was played to its last life, or the score so far of one that was left `unfinished`. */
export type LadderResult = v.InferOutput<typeof schema>;

function stageOf(game: Climb): Stage {
  if (isOver(game)) return 'finished';
  return game.moves.length > 0 ? 'unfinished' : 'untouched';
}

export const ladder: Definition<Climb, LadderResult> = {
  game: 'ladder',
  version: 1,
  name: 'Ladder',
  path: PAGES.ladder,
  summary: 'Three lives, and every press must count.',
  accent: switches.accent,
  canResume: true,
  // A ladder that is left or dropped gets a result too. Otherwise a player could drop a bad start, and play the same
  // seed again as a first attempt.
  scoresUnfinished: true,
  parseLink,
  formatLink,
  helpKeyOf: (seed) => formatLink(seed),
  begin: beginClimb,
  saveDataOf: ({ attempt, moves, beat }) => ({ attempt, moves, beat }),
  parse: parseSave,
  stageOf,
  movesOf: ({ moves }) => moves,
  isFurther: (copy, other) => !isOver(other) && (isOver(copy) || copy.moves.length > other.moves.length),
  schema,
  scoreOf: (game) => ({
    puzzle: formatLink(game.puzzle),
    cleared: game.position.cleared,
    ...(!isOver(game) && { unfinished: true }),
  }),
  describe: ({ position: { cleared, lives } }) => ({
    title: ladder.name,
    progress: `${cleared} cleared, ${plural(lives, 'life', 'lives')}`,
  }),
};

/** Whether an attempt is the player's first at a seed, or continues the first. `results` must be oldest first. */
export function isFirstAttempt(results: readonly LadderResult[], seed: string, attempt: Attempt): boolean {
  const link = formatLink(seed);
  const firstResult = results.find(({ puzzle }) => puzzle === link);
  return !firstResult || lineageIdOf(firstResult) === lineageIdOf(attempt);
}

/**
 * Returns the most boards cleared. Only the first attempt at each seed counts, because the player has seen the boards
 * by the second.
 */
export function bestClimb(results: readonly LadderResult[]): number | undefined {
  // A map keeps the last value that it is given for a key, so going newest first leaves each seed's oldest lineage.
  const newestFirst = [...results].reverse();
  const firstLineageBySeed = new Map(newestFirst.map((result) => [result.puzzle, lineageIdOf(result)]));
  const firstAttempts = results.filter((result) => firstLineageBySeed.get(result.puzzle) === lineageIdOf(result));
  return highest(firstAttempts.map(({ cleared }) => cleared));
}
