// The most that an import takes. A short text can unpack into a huge export, which could freeze the page or fill the
// storage. Each limit is well above what ten years of play can reach, and is checked before the work that it bounds.
import { sum } from './lists';
import { type Message, msg } from './messages';
import { EXPORTED_KINDS, parseKey } from './storage-keys';

export const MAX_BACKUP_BYTES = 50_000_000;
/** The text is compressed, so this is enough for an export with the most results that are allowed. */
export const MAX_PASTED_LENGTH = 10_000_000;

const MAX_RESULTS = 120_000;
const MAX_ENTRIES = 5000;
/** These three count characters, of keys and values together. */
const MAX_SAVE_LENGTH = 100_000;
const MAX_LENGTH_OF_SAVES = 2_000_000;
const MAX_LENGTH_OF_SETTINGS = 100_000;

/** Parsing JSON takes far more memory for each value than its text does, so the values are counted first. */
const MAX_LISTS_AND_OBJECTS = 3 * MAX_RESULTS;
const MAX_VALUES = 18 * MAX_RESULTS;

const TOO_MANY_ENTRIES = msg('it holds over {most, plural, one {# save or setting} other {# saves and settings}}', {
  most: MAX_ENTRIES,
});

function hasMoreThan(most: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (count <= most && pattern.test(text)) count++;
  return count > most;
}

/** A clause that says what an export's text holds too much of. Call this before parsing the text. */
export function excessOfJson(json: string): Message | undefined {
  const startOfKey = new RegExp(`"(${EXPORTED_KINDS.join('|')}):`, 'g');
  if (hasMoreThan(MAX_ENTRIES, startOfKey, json)) return TOO_MANY_ENTRIES;
  const isTooMuch = hasMoreThan(MAX_LISTS_AND_OBJECTS, /[[{]/g, json) || hasMoreThan(MAX_VALUES, /,/g, json);
  // Translators: Each “it holds” clause follows “The file (or text) is too large to be real progress:”.
  return isTooMuch ? msg('it holds too many records') : undefined;
}

/** Like `excessOfJson`, for the parsed export. Call this before checking any record or replaying any save. */
export function excessOfRecords(results: readonly unknown[], entries: Record<string, unknown>): Message | undefined {
  if (results.length > MAX_RESULTS)
    return msg('it holds over {most, plural, one {# result} other {# results}}', { most: MAX_RESULTS });
  const keys = Object.keys(entries);
  if (keys.length > MAX_ENTRIES) return TOO_MANY_ENTRIES;

  const lengthOf = (key: string): number => key.length + (typeof entries[key] === 'string' ? entries[key].length : 0);
  const saveLengths = keys.filter((key) => parseKey(key)?.kind === 'save').map(lengthOf);
  const lengthOfSettings = sum(keys.map(lengthOf)) - sum(saveLengths);
  if (saveLengths.some((length) => length > MAX_SAVE_LENGTH)) {
    return msg('it holds a saved game of over {most, plural, one {# character} other {# characters}}', {
      most: MAX_SAVE_LENGTH,
    });
  }
  if (sum(saveLengths) > MAX_LENGTH_OF_SAVES) {
    return msg('it holds over {most, plural, one {# character} other {# characters}} of saved games', {
      most: MAX_LENGTH_OF_SAVES,
    });
  }
  if (lengthOfSettings > MAX_LENGTH_OF_SETTINGS) {
    return msg('it holds over {most, plural, one {# character} other {# characters}} of settings', {
      most: MAX_LENGTH_OF_SETTINGS,
    });
  }
  return undefined;
}
