// Works out which results of an export this device lacks.
import type { Definition } from './definition';
import { withPracticeDecided } from './practice';
import type { Result } from './schemas';

/** One game's results among records of every game, oldest first. */
export const resultsOfGame = (records: readonly Result[], { game }: Pick<Definition, 'game'>): Result[] =>
  records.filter((record) => record.game === game && record.version === 1).sort((a, b) => a.finishedAt - b.finishedAt);

/** Practice is decided before two histories are mixed, while it is still known which attempt was first in each. */
function decidePractice(records: readonly Result[], definitions: readonly Definition[]): Result[] {
  const decided = new Map<Result, Result>();
  for (const definition of definitions.filter(({ marksPractice }) => marksPractice)) {
    const results = resultsOfGame(records, definition);
    withPracticeDecided(results).forEach((result, index) => decided.set(results[index], result));
  }
  return records.map((record) => decided.get(record) ?? record);
}

/** Comes between a result's own id and what an import has added to make it unique. */
const ID_SUFFIX_MARK = '~';

const originalIdOf = ({ id }: Result): string => id.split(ID_SUFFIX_MARK)[0];

/**
 * Two tabs record one ending at slightly different times. Two devices can also disagree on whether an older release's
 * result was practice, if only one of them has the attempt before it. Neither makes a result a different one.
 */
const FIELDS_THAT_MAY_DIFFER = ['id', 'finishedAt', 'practice'];

/** Only the fields that both results have are compared, since an older release leaves out those it does not know. */
function isSameOutcome(one: Result, other: Result): boolean {
  const otherFields = new Map(Object.entries(other));
  return Object.entries(one)
    .filter(([field]) => !FIELDS_THAT_MAY_DIFFER.includes(field) && otherFields.has(field))
    .every(([field, value]) => JSON.stringify(value) === JSON.stringify(otherFields.get(field)));
}

/**
 * Returns those of `theirs` that are not among `ours`, ready to be stored. Older releases could give two different
 * results the same id. Such a result gets a longer id, so that both are kept.
 */
export function newResults(
  ours: readonly Result[],
  theirs: readonly Result[],
  definitions: readonly Definition[],
): Result[] {
  const takenIds = new Set(ours.map(({ id }) => id));
  const knownByOriginalId = new Map<string, Result[]>();
  const knownWithSameId = (result: Result): Result[] => {
    const known = knownByOriginalId.get(originalIdOf(result)) ?? [];
    knownByOriginalId.set(originalIdOf(result), known);
    return known;
  };
  for (const result of decidePractice(ours, definitions)) knownWithSameId(result).push(result);

  return decidePractice(theirs, definitions).flatMap((result) => {
    const known = knownWithSameId(result);
    if (known.some((other) => isSameOutcome(other, result))) return [];
    const id = takenIds.has(result.id) ? `${originalIdOf(result)}${ID_SUFFIX_MARK}${known.length}` : result.id;
    takenIds.add(id);
    known.push(result);
    return { ...result, id };
  });
}
