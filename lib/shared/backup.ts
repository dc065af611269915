import * as v from 'valibot';
import { accept, type Parsed, parseJson, refuse } from './parsed';
import { openSave, type SaveFormat } from './save';
import { dateSchema, parseWith, type Result, resultFields, type ResultFormat } from './schemas';
import { formatCount, quote } from './words';

const BACKUP_HEADER = { app: 'switches', version: 1 } as const;
export const MAX_BACKUP_BYTES = 50_000_000;

/** What an export carries from local storage. Caches and damaged saves stay behind. */
export const EXPORTED_KEYS = /^(save|current|helped|preference):/;

export interface Backup {
  results: Result[];
  /** Local storage, by key. */
  entries: Record<string, string>;
}

export interface Formats {
  results: readonly ResultFormat<Result>[];
  saves: readonly SaveFormat<unknown>[];
}

const laterResult = v.looseObject({ id: resultFields.id, version: v.pipe(v.number(), v.integer(), v.minValue(2)) });
const anyResult = v.union([v.looseObject(resultFields), laterResult]);

/** Leaves out records that are past reading, which would make the whole file impossible to import. */
export function formatBackup(records: unknown[], entries: Backup['entries'], exportedAt: string): string {
  return JSON.stringify({
    ...BACKUP_HEADER,
    exportedAt,
    results: records.filter((record) => v.is(anyResult, record)),
    entries,
  });
}

const headerSchema = v.object({
  app: v.literal(BACKUP_HEADER.app),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});
const bodySchema = v.object({ results: v.array(v.unknown()), entries: v.record(v.string(), v.string()) });

/** Checks all of a file before any of it is used. `damagedSaves` counts those that were left out. */
export function parseBackup(text: string, formats: Formats): Parsed<Backup & { damagedSaves: number }> {
  const json = text.trim();
  if (json === '') return refuse('The file is empty.');
  const data = parseJson(json);
  if (data === undefined) return refuse('The file is not valid JSON. It may be another kind of file, or cut short.');
  if (!v.is(headerSchema, data)) return refuse('The file is not an export from Switches.');
  if (data.version > BACKUP_HEADER.version)
    return refuse('The file is from a newer version of Switches. Update this app first.');
  const body = parseWith(bodySchema, data);
  if (!body.ok) return refuse(`The file is damaged. ${body.error}`);

  const results: Result[] = [];
  for (const record of body.value.results) {
    const result = parseResult(record, formats);
    if (!result.ok) return refuse(`Result ${formatCount(results.length + 1)} in the file is damaged. ${result.error}`);
    results.push(result.value);
  }

  const all = Object.entries(body.value.entries);
  const [strange] = all.find(([key, value]) => !isEntry(key, value)) ?? [];
  if (strange !== undefined)
    return refuse(`The file is damaged. Its entry ${quote(strange)} is not one that Switches writes.`);
  // An export copies saves unread, so a damaged one is no sign of a bad file, and must not cost the player the rest.
  const sound = all.filter(([key, value]) => !isDamagedSave(key, value, formats));
  return accept({ results, entries: Object.fromEntries(sound), damagedSaves: all.length - sound.length });
}

function parseResult(record: unknown, formats: Formats): Parsed<Result> {
  // Kept unread, for the version that wrote it.
  if (v.is(laterResult, record)) return accept(record as unknown as Result);
  const format = formats.results.find(({ game }) => game === (record as Partial<Result> | null)?.game);
  return format ? parseWith(format.schema, record) : refuse('It names no game of ours.');
}

function isEntry(key: string, value: string): boolean {
  if (!EXPORTED_KEYS.test(key) || key.length > 1000) return false;
  return key.startsWith('helped:') ? v.is(dateSchema, value) : key.startsWith('save:') || value.length <= 1000;
}

function isDamagedSave(key: string, text: string, formats: Formats): boolean {
  const [kind, game, ...puzzle] = key.split(':');
  const format = formats.saves.find((candidate) => candidate.game === game);
  return kind === 'save' && (!format || openSave(format, puzzle.join(':'), text).kind === 'damaged');
}
