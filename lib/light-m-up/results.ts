import * as v from 'valibot';
import { lowest } from '@/lib/shared/lists';
import { resultFields, type ResultFormat } from '@/lib/shared/result';
import { countSchema } from '@/lib/shared/schemas';
import { type Puzzle, ROWS } from './rules';

const schema = v.object({
  ...resultFields,
  game: v.literal('light-m-up'),
  won: v.boolean(),
  rows: v.pipe(countSchema, v.minValue(1), v.maxValue(ROWS)),
});

export type LightMUpResult = v.InferOutput<typeof schema>;

export const lightMUpResults: ResultFormat<LightMUpResult> = { game: 'light-m-up', schema };

/** A result's `puzzle`. Not the link's query, whose escapes can make a seed nine times as long. */
export const puzzleName = ({ seed, repeats }: Puzzle): string => `${repeats ? 'repeats' : 'different'}:${seed}`;

/** Only the first attempt at a code counts: after it, the player knows the answer. Takes results oldest first. */
export function firstAttempts(results: readonly LightMUpResult[]): Map<string, LightMUpResult> {
  const first = new Map<string, LightMUpResult>();
  for (const result of results) if (!first.has(result.puzzle)) first.set(result.puzzle, result);
  return first;
}

export interface Tally {
  wins: number;
  losses: number;
  /** The rows that each win without help took. */
  scores: number[];
  best?: number;
}

export function tallyOf(results: readonly LightMUpResult[]): Tally {
  const counted = [...firstAttempts(results).values()];
  const wins = counted.filter(({ won }) => won);
  const scores = wins.filter(({ helped }) => !helped).map(({ rows }) => rows);
  return { wins: wins.length, losses: counted.length - wins.length, scores, best: lowest(scores) };
}
