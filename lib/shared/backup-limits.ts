// The most that an import takes. A short text can unpack into a huge export, which could freeze the page or fill the
// storage. Each limit is well above what ten years of play can reach, and is checked before the work that it bounds.
import { sum } from './lists';
import { EXPORTED_KINDS, parseKey } from './storage-keys';
import { formatCount } from './words';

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

const tooManyEntries = (): string => `over ${formatCount(MAX_ENTRIES)} saves and settings`;

function hasMoreThan(most: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (count <= most && pattern.test(text)) count++;
  return count > most;
}

/** What an export's text holds too much of, in words that follow "It holds". Call this before parsing the text. */
export function excessOfJson(json: string): string | undefined {
  const startOfKey = new RegExp(`"(${EXPORTED_KINDS.join('|')}):`, 'g');
  if (hasMoreThan(MAX_ENTRIES, startOfKey, json)) return tooManyEntries();
  const isTooMuch = hasMoreThan(MAX_LISTS_AND_OBJECTS, /[[{]/g, json) || hasMoreThan(MAX_VALUES, /,/g, json);
  return isTooMuch ? 'too many records' : undefined;
}

/** Like `excessOfJson`, for the parsed export. Call this before checking any record or replaying any save. */
export function excessOfRecords(results: readonly unknown[], entries: Record<string, unknown>): string | undefined {
  if (results.length > MAX_RESULTS) return `over ${formatCount(MAX_RESULTS)} results`;
  const keys = Object.keys(entries);
  if (keys.length > MAX_ENTRIES) return tooManyEntries();

  const lengthOf = (key: string): number => key.length + (typeof entries[key] === 'string' ? entries[key].length : 0);
  const saveLengths = keys.filter((key) => parseKey(key)?.kind === 'save').map(lengthOf);
  const lengthOfSettings = sum(keys.map(lengthOf)) - sum(saveLengths);
  if (saveLengths.some((length) => length > MAX_SAVE_LENGTH)) {
    return `a saved game of over ${formatCount(MAX_SAVE_LENGTH)} characters`;
  }
  if (sum(saveLengths) > MAX_LENGTH_OF_SAVES)
    return `over ${formatCount(MAX_LENGTH_OF_SAVES)} characters of saved games`;
  if (lengthOfSettings > MAX_LENGTH_OF_SETTINGS)
    return `over ${formatCount(MAX_LENGTH_OF_SETTINGS)} characters of settings`;
  return undefined;
}
