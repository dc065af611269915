// In some games a record can be set only by the first attempt at a puzzle, because the player knows the answer
// afterwards. Any later attempt is practice. That is decided when the attempt starts and is stored with it, so that
// importing an earlier attempt from another device cannot turn a result that counted into practice.
import { lineageIdOf } from './definition';
import type { Attempt } from './save';
import type { Result } from './schemas';

/**
 * Fills in `practice` where it is missing, given one game's results from one device, oldest first. Older releases did
 * not store it, and counted the oldest attempt at each puzzle, so their results are still judged in that way.
 */
export function withPracticeDecided<T extends Pick<Result, 'id' | 'puzzle' | 'practice'>>(results: readonly T[]): T[] {
  const firstLineageIds = new Map<string, string>();
  return results.map((result) => {
    if (result.practice !== undefined) return result;
    if (!firstLineageIds.has(result.puzzle)) firstLineageIds.set(result.puzzle, lineageIdOf(result));
    return { ...result, practice: firstLineageIds.get(result.puzzle) !== lineageIdOf(result) };
  });
}

export const withoutPractice = <T extends Result>(results: readonly T[]): T[] =>
  withPracticeDecided(results).filter(({ practice }) => !practice);

/** Whether an attempt at the named puzzle is practice. `results` are needed only if an older release started it. */
export function isPractice(attempt: Attempt, puzzle: string, results: readonly Result[]): boolean {
  if (attempt.practice !== undefined) return attempt.practice;
  return withPracticeDecided([...results, { ...attempt, puzzle }]).at(-1)?.practice === true;
}
