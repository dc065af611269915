import * as v from 'valibot';
import { excessOfJson, excessOfRecords } from './backup-limits';
import { isLocalDate } from './dates';
import { type Definition, openNamedSave } from './definition';
import { accept, type Parsed, parseJson, type Refusal, refuse } from './parsed';
import { parseWith, type Result, resultFields } from './schemas';
import { type ParsedKey, parseKey } from './storage-keys';
import { formatList, plural } from './words';

const BACKUP_HEADER = { app: 'switches', version: 1 } as const;

export interface Backup {
  results: Result[];
  /** Local storage, by key. */
  entries: Record<string, string>;
}

/** What an import did. The first three count what it added. */
export interface ImportCounts {
  results: number;
  games: number;
  settings: number;
  /** Games that the export had nothing to add to, because the copy on this device is further on. */
  furtherHere: number;
  /**
   * Puzzles that had a different game on each side, counted by whose game was dropped: this device's or the export's.
   */
  oursDropped: number;
  theirsDropped: number;
  /** Saves that this version cannot compare with its own. */
  newer: number;
  /** Saves and settings that the storage was too full for. */
  noRoom: number;
}

/** Nothing is checked on export. Import does that, where it can tell the player about a record that it leaves out. */
export function formatBackup(results: unknown[], entries: Backup['entries'], exportedAt: string): string {
  return JSON.stringify({ ...BACKUP_HEADER, exportedAt, results, entries });
}

const newerResultSchema = v.looseObject({
  id: resultFields.id,
  version: v.pipe(v.number(), v.integer(), v.minValue(2)),
});
const headerSchema = v.object({
  app: v.literal(BACKUP_HEADER.app),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
/** This does not look inside the two collections, because their sizes have not been checked yet. */
const bodySchema = v.object({
  results: v.custom<unknown[]>(Array.isArray),
  entries: v.custom<Record<string, unknown>>((entries) => entries instanceof Object),
});

type Damage = Record<'result' | 'save' | 'setting', number>;

/** Checks all of an export before any of it is used. A damaged record is left out and counted, and the rest is kept. */
export function parseBackup(
  text: string,
  definitions: readonly Definition[],
  sourceLabel = 'file',
): Parsed<Backup & { damaged: Damage }> {
  const json = text.trim();
  if (json === '') return refuse(`The ${sourceLabel} is empty.`);
  const refuseExcess = (excess: string): Refusal =>
    refuse(`The ${sourceLabel} is too large to be real progress: it holds ${excess}.`);
  const jsonExcess = excessOfJson(json);
  if (jsonExcess) return refuseExcess(jsonExcess);
  const data = parseJson(json);
  if (data === undefined) {
    return refuse(`The ${sourceLabel} is not valid JSON. It may be another kind of ${sourceLabel}, or cut short.`);
  }
  if (!v.is(headerSchema, data)) return refuse(`The ${sourceLabel} is not an export from Switches.`);
  if (data.version > BACKUP_HEADER.version)
    return refuse(`The ${sourceLabel} is from a newer version of Switches. Update this app first.`);
  const body = parseWith(bodySchema, data);
  if (!body.ok) return refuse(`The ${sourceLabel} is damaged. ${body.error}`);
  const excess = excessOfRecords(body.value.results, body.value.entries);
  if (excess) return refuseExcess(excess);

  const results = body.value.results.flatMap((record) => parseResult(record, definitions) ?? []);
  const damaged = { result: body.value.results.length - results.length, save: 0, setting: 0 };
  const entries: Backup['entries'] = {};
  for (const [key, value] of Object.entries(body.value.entries)) {
    const parsed = parseKey(key);
    if (parsed && typeof value === 'string' && isValidEntry(parsed, value, definitions)) entries[key] = value;
    else damaged[parsed?.kind === 'save' ? 'save' : 'setting']++;
  }
  return accept({ results, entries, damaged });
}

function parseResult(record: unknown, definitions: readonly Definition[]): Result | undefined {
  // A result in a newer format is stored as it is, so that it counts once this app has been updated.
  if (v.is(newerResultSchema, record)) return record as unknown as Result;
  const definition = definitions.find(({ game }) => game === (record as Partial<Result> | null)?.game);
  const result = definition && parseWith(definition.schema, record);
  return result?.ok ? result.value : undefined;
}

function isValidEntry(key: ParsedKey, text: string, definitions: readonly Definition[]): boolean {
  if (key.kind === 'helped') return isLocalDate(text);
  if (key.kind === 'preference') return parseJson(text) !== undefined;
  if (key.kind !== 'save' && key.kind !== 'current') return false;
  const definition = definitions.find(({ game }) => game === key.game);
  if (!definition) return false;
  return key.kind === 'current' || openNamedSave(definition, key.name, text).kind !== 'damaged';
}

/** Gives words such as "2 new results and 1 setting". A count of 0 is left out. */
function listCounts(...counts: [count: number, noun: string][]): string {
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => plural(count, noun));
  return formatList(parts);
}

/** Says what arrived and what did not. An import that ran out of room is a failure. */
export function describeImport(counts: ImportCounts, damaged: Damage): Parsed<string> {
  const { results, games, settings, furtherHere, oursDropped, theirsDropped, newer, noRoom } = counts;
  const arrived = listCounts([results, 'new result'], [games + theirsDropped, 'saved game'], [settings, 'setting']);
  const leftOut = listCounts(
    [damaged.result, 'damaged result'],
    [damaged.save, 'damaged save'],
    [damaged.setting, 'damaged setting'],
    [newer, 'newer-version save'],
  );
  const nothing =
    noRoom > 0 || leftOut || furtherHere > 0 ? 'Nothing new arrived.' : 'Nothing new: all of it was here already.';
  const text = [
    noRoom > 0 &&
      `This browser’s storage is full: ${plural(noRoom, 'save or setting', 'saves or settings')} could not be stored.`,
    arrived ? `Imported ${arrived}.` : nothing,
    furtherHere > 0 && `Kept ${plural(furtherHere, 'game')} that had got further here.`,
    oursDropped > 0 &&
      `In ${plural(oursDropped, 'puzzle')}, the imported game took the place of a different one, which home can bring back.`,
    theirsDropped > 0 &&
      `In ${plural(theirsDropped, 'puzzle')}, a different game was here and stays. Home can bring back the imported one.`,
    leftOut && `Left out: ${leftOut}.`,
  ]
    .filter(Boolean)
    .join(' ');
  return noRoom > 0 ? refuse(text) : accept(text);
}
