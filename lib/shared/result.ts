import * as v from 'valibot';
import type { Attempt } from './attempt';
import type { GameId } from './games';
import { attemptSchema, countSchema } from './schemas';

/** One finished game. Each game adds its own score to these fields. */
export interface Result extends Attempt {
  version: number;
  game: GameId;
  /** Equal for two results when they are of the same puzzle. */
  puzzle: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

export interface ResultFormat<T extends Result> {
  game: GameId;
  schema: v.GenericSchema<unknown, T>;
}

export const resultFields = {
  ...attemptSchema.entries,
  version: v.literal(1),
  puzzle: v.pipe(v.string(), v.maxLength(1000)),
  finishedAt: countSchema,
};
