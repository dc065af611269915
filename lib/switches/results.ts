import * as v from 'valibot';
import { lowest } from '@/lib/shared/lists';
import { resultFields, type ResultFormat } from '@/lib/shared/result';
import { countSchema, dateSchema } from '@/lib/shared/schemas';

const schema = v.object({
  ...resultFields,
  game: v.literal('switches'),
  presses: countSchema,
  par: v.pipe(countSchema, v.minValue(1)),
  daily: v.optional(dateSchema),
  level: v.optional(countSchema),
});

/** A win. Its `puzzle` is the board's query, so a daily and a link to the same board share a best. */
export type SwitchesResult = v.InferOutput<typeof schema>;

export const switchesResults: ResultFormat<SwitchesResult> = {
  game: 'switches',
  schema: v.pipe(
    schema,
    v.forward(
      v.check(({ presses, par }) => presses >= par),
      ['presses'],
    ),
  ),
};

export function bestPresses(results: readonly SwitchesResult[]): number | undefined {
  return lowest(results.filter(({ helped }) => !helped).map(({ presses }) => presses));
}
