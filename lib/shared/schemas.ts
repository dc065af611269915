import * as v from 'valibot';
import { isLocalDate } from './dates';
import { accept, type Parsed, refuse } from './parsed';
import { MAX_QUERY_LENGTH } from './query';
import type { Attempt } from './save';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const dateSchema = v.pipe(v.string(), v.check(isLocalDate));

export const attemptSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(300)),
  startedOn: dateSchema,
  helped: v.boolean(),
  practice: v.optional(v.boolean()),
}) satisfies v.GenericSchema<Attempt>;

/** Checks data against a schema, and names the first field that is wrong. */
export function parseWith<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Parsed<T> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return accept(result.output);
  const field = v.getDotPath(result.issues[0]);
  if (!field) return refuse('It does not have the right form.');
  return refuse('Its “{field}” is missing or wrong.', { field: field.slice(0, 60) });
}

/**
 * The record of a finished game, or of the score of one that was left. Each game adds its own score to these fields.
 */
export interface Result extends Attempt {
  version: number;
  game: string;
  /** Equal for two results when they are of the same puzzle. */
  puzzle: string;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

export interface ResultFormat<T extends Result> {
  game: string;
  /** Checks a stored or imported result. It has `resultFields`, the game's id as `game`, and the game's own score. */
  schema: v.GenericSchema<unknown, T>;
}

export const resultFields = {
  ...attemptSchema.entries,
  version: v.literal(1),
  puzzle: v.pipe(v.string(), v.maxLength(MAX_QUERY_LENGTH)),
  finishedAt: countSchema,
};
