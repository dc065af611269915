import * as v from 'valibot';
import { highest } from '@/lib/shared/lists';
import { resultFields, type ResultFormat } from '@/lib/shared/result';
import { countSchema } from '@/lib/shared/schemas';
import { clearedOf, FEWEST_LEVELS, type Game, mistakesOf, outcomeOf } from './game';
import { formatLink } from './link';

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
