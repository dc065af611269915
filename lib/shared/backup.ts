import * as v from 'valibot';
import { isLocalDate } from './dates';
import { type Definition, openNamedSave } from './definition';
import { accept, type Parsed, parseJson, refuse } from './parsed';
import { parseWith, type Result, resultFields } from './schemas';
import { plural } from './words';

const BACKUP_HEADER = { app: 'switches', version: 1 } as const;
export const MAX_BACKUP_BYTES = 50_000_000;

/** What an export carries from local storage. Caches and damaged saves stay behind. */
export const EXPORTED_KEYS = /^(save|current|helped|preference):/;

export interface Backup {
  results: Result[];
  /** Local storage, by key. */
  entries: Record<string, string>;
}

/** What an import did. */
export interface Merged {
  results: number;
  games: number;
  settings: number;
  /** Games whose copy on this device was kept. */
  furtherHere: number;
  /** Games that had gone another way on this device, and gave way to a copy that is further on. */
  dropped: number;
  /** Saves that this version cannot compare with its own. */
  newer: number;
  noRoom: number;
}

/** Copies everything unread. Import does the checking, so that nothing is left out in silence. */
export function formatBackup(results: unknown[], entries: Backup['entries'], exportedAt: string): string {
  return JSON.stringify({ ...BACKUP_HEADER, exportedAt, results, entries });
}

const laterResult = v.looseObject({ id: resultFields.id, version: v.pipe(v.number(), v.integer(), v.minValue(2)) });
const headerSchema = v.object({
  app: v.literal(BACKUP_HEADER.app),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const bodySchema = v.object({ results: v.array(v.unknown()), entries: v.record(v.string(), v.unknown()) });

type Damage = Record<'result' | 'save' | 'setting', number>;

/** Checks all of an export before any of it is used. A damaged record is left out and counted, and costs nothing else. */
export function parseBackup(
  text: string,
  definitions: readonly Definition[],
  source: 'file' | 'text' = 'file',
): Parsed<Backup & { damaged: Damage }> {
  const json = text.trim();
  if (json === '') return refuse(`The ${source} is empty.`);
  const data = parseJson(json);
  if (data === undefined) {
    return refuse(`The ${source} is not valid JSON. It may be another kind of ${source}, or cut short.`);
  }
  if (!v.is(headerSchema, data)) return refuse(`The ${source} is not an export from Switches.`);
  if (data.version > BACKUP_HEADER.version)
    return refuse(`The ${source} is from a newer version of Switches. Update this app first.`);
  const body = parseWith(bodySchema, data);
  if (!body.ok) return refuse(`The ${source} is damaged. ${body.error}`);

  const results = body.value.results.flatMap((record) => parseResult(record, definitions) ?? []);
  const damaged = { result: body.value.results.length - results.length, save: 0, setting: 0 };
  const entries: Backup['entries'] = {};
  for (const [key, value] of Object.entries(body.value.entries)) {
    if (typeof value === 'string' && isEntry(key, value, definitions)) entries[key] = value;
    else damaged[key.startsWith('save:') ? 'save' : 'setting']++;
  }
  return accept({ results, entries, damaged });
}

function parseResult(record: unknown, definitions: readonly Definition[]): Result | undefined {
  // Kept unread, for the version that wrote it.
  if (v.is(laterResult, record)) return record as unknown as Result;
  const definition = definitions.find(({ game }) => game === (record as Partial<Result> | null)?.game);
  const result = definition && parseWith(definition.schema, record);
  return result?.ok ? result.value : undefined;
}

function isEntry(key: string, text: string, definitions: readonly Definition[]): boolean {
  const [kind, game, ...puzzle] = key.split(':');
  if (kind === 'helped') return isLocalDate(text);
  if (kind === 'preference') return parseJson(text) !== undefined;
  const definition = definitions.find((candidate) => candidate.game === game);
  if (!definition || kind !== 'save') return definition !== undefined && kind === 'current';
  return openNamedSave(definition, puzzle.join(':'), text).kind !== 'damaged';
}

function count(counts: Record<string, number>): string {
  const parts = Object.entries(counts).flatMap(([thing, number]) => (number > 0 ? plural(number, thing) : []));
  return new Intl.ListFormat('en-GB').format(parts);
}

/** Says what arrived and what did not. An import that ran out of room is a failure. */
export function describeImport(merged: Merged, damaged: Damage): Parsed<string> {
  const { results, games, settings, furtherHere, dropped, newer, noRoom } = merged;
  const arrived = count({ 'new result': results, 'saved game': games, setting: settings });
  const leftOut = count({
    'damaged result': damaged.result,
    'damaged save': damaged.save,
    'damaged setting': damaged.setting,
    'newer-version save': newer,
  });
  const nothing =
    noRoom > 0 || leftOut || furtherHere > 0 ? 'Nothing new arrived.' : 'Nothing new: all of it was here already.';
  const text = [
    noRoom > 0 &&
      `This browser’s storage is full: ${plural(noRoom, 'save or setting', 'saves or settings')} could not be stored.`,
    arrived ? `Imported ${arrived}.` : nothing,
    furtherHere > 0 && `Kept ${plural(furtherHere, 'game')} that had got further here.`,
    dropped > 0 && `Dropped ${plural(dropped, 'game')} that had not got as far here, which home can bring back.`,
    leftOut && `Left out: ${leftOut}.`,
  ]
    .filter(Boolean)
    .join(' ');
  return noRoom > 0 ? refuse(text) : accept(text);
}
