import * as v from 'valibot';
import { highest } from '@/lib/shared/lists';
import { resultFields, type ResultFormat } from '@/lib/shared/result';
import { countSchema } from '@/lib/shared/schemas';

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
