import * as v from 'valibot';
import { highest } from '@/lib/shared/lists';
import { resultFields, type ResultFormat } from '@/lib/shared/result';
import { countSchema } from '@/lib/shared/schemas';

const schema = v.object({
  ...resultFields,
  game: v.literal('quadulo'),
  // Every start holds a 1, so no game ends before its first move.
  cleared: v.pipe(countSchema, v.minValue(1)),
});

/** A game that was played until the required number ran out. */
export type QuaduloResult = v.InferOutput<typeof schema>;

export const quaduloResults: ResultFormat<QuaduloResult> = { game: 'quadulo', schema };

export const unhelpedScores = (results: readonly QuaduloResult[]): number[] =>
  results.filter(({ helped }) => !helped).map(({ cleared }) => cleared);

export const highScore = (results: readonly QuaduloResult[]): number | undefined => highest(unhelpedScores(results));

/** The score that an attempt must pass to set a record: the best of those that finished before it. */
export function highScoreBefore(results: readonly QuaduloResult[], attemptId: string): number | undefined {
  const own = results.findIndex(({ id }) => id === attemptId);
  return highScore(own === -1 ? results : results.slice(0, own));
}
