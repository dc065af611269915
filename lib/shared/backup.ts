import * as v from 'valibot';
import { excessOfJson, excessOfRecords } from './backup-limits';
import { isLocalDate } from './dates';
import { type Definition, openNamedSave } from './definition';
import { joinSentences, listOf, type Message, msg } from './messages';
import { accept, type Parsed, parseJson, refuse } from './parsed';
import { parseWith, type Result, resultFields } from './schemas';
import { type ParsedKey, parseKey } from './storage-keys';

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

/** An export arrives as a file or as pasted text, and a refusal says which. */
export type BackupSource = 'file' | 'text';

const PROBLEMS = {
  file: {
    empty: msg('The file is empty.'),
    // Translators: The reason is a clause such as “it holds too many records”.
    tooLarge: (reason: Message): Message => msg('The file is too large to be real progress: {reason}.', { reason }),
    notJson: msg('The file is not valid JSON. It may be another kind of file, or cut short.'),
    notExport: msg('The file is not an export from Switches.'),
    newer: msg('The file is from a newer version of Switches. Update this app first.'),
    damaged: msg('The file is damaged.'),
  },
  text: {
    empty: msg('The text is empty.'),
    // Translators: The reason is a clause such as “it holds too many records”.
    tooLarge: (reason: Message): Message => msg('The text is too large to be real progress: {reason}.', { reason }),
    notJson: msg('The text is not valid JSON. It may be another kind of text, or cut short.'),
    notExport: msg('The text is not an export from Switches.'),
    newer: msg('The text is from a newer version of Switches. Update this app first.'),
    damaged: msg('The text is damaged.'),
  },
};

/** Checks all of an export before any of it is used. A damaged record is left out and counted, and the rest is kept. */
export function parseBackup(
  text: string,
  definitions: readonly Definition[],
  source: BackupSource = 'file',
): Parsed<Backup & { damaged: Damage }> {
  const json = text.trim();
  const problems = PROBLEMS[source];
  if (json === '') return refuse(problems.empty);
  const jsonExcess = excessOfJson(json);
  if (jsonExcess) return refuse(problems.tooLarge(jsonExcess));
  const data = parseJson(json);
  if (data === undefined) return refuse(problems.notJson);
  if (!v.is(headerSchema, data)) return refuse(problems.notExport);
  if (data.version > BACKUP_HEADER.version) return refuse(problems.newer);
  const body = parseWith(bodySchema, data);
  if (!body.ok) return refuse(joinSentences([problems.damaged, body.error]));
  const excess = excessOfRecords(body.value.results, body.value.entries);
  if (excess) return refuse(problems.tooLarge(excess));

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

/** Gives words such as "2 new results and 1 setting", or undefined if every part is false. */
function listCounts(counts: (Message | false)[]): Message | undefined {
  const parts = counts.filter((part) => !!part);
  return parts.length > 0 ? listOf(parts) : undefined;
}

function listArrived({ results, games, theirsDropped, settings }: ImportCounts): Message | undefined {
  const saves = games + theirsDropped;
  return listCounts([
    results > 0 && msg('{count, plural, one {# new result} other {# new results}}', { count: results }),
    saves > 0 && msg('{count, plural, one {# saved game} other {# saved games}}', { count: saves }),
    settings > 0 && msg('{count, plural, one {# setting} other {# settings}}', { count: settings }),
  ]);
}

function listLeftOut({ newer }: ImportCounts, { result, save, setting }: Damage): Message | undefined {
  return listCounts([
    result > 0 && msg('{count, plural, one {# damaged result} other {# damaged results}}', { count: result }),
    save > 0 && msg('{count, plural, one {# damaged save} other {# damaged saves}}', { count: save }),
    setting > 0 && msg('{count, plural, one {# damaged setting} other {# damaged settings}}', { count: setting }),
    // Translators: A saved game that was made by a newer version of the app.
    newer > 0 && msg('{count, plural, one {# newer-version save} other {# newer-version saves}}', { count: newer }),
  ]);
}

/** Says what arrived and what did not. An import that ran out of room is a failure. */
export function describeImport(counts: ImportCounts, damaged: Damage): Parsed<Message> {
  const { furtherHere, oursDropped, theirsDropped, noRoom } = counts;
  const arrived = listArrived(counts);
  const leftOut = listLeftOut(counts, damaged);
  const nothing =
    noRoom > 0 || leftOut || furtherHere > 0
      ? msg('Nothing new arrived.')
      : msg('Nothing new: all of it was here already.');
  const message = joinSentences([
    noRoom > 0 &&
      msg(
        'This browser’s storage is full: {count, plural, one {# save or setting} other {# saves or settings}} could not be stored.',
        { count: noRoom },
      ),
    // Translators: The list is like “2 new results and 1 setting”. Put it after a colon to avoid declining it.
    arrived ? msg('Imported {list}.', { list: arrived }) : nothing,
    furtherHere > 0 &&
      // Translators: “Here” is this device, whose copy of the game had more progress than the imported one.
      msg('Kept {count, plural, one {# game} other {# games}} that had got further here.', { count: furtherHere }),
    oursDropped > 0 &&
      // Translators: “Home” is the app's home page.
      msg(
        'In {count, plural, one {# puzzle} other {# puzzles}}, the imported game took the place of a different one, which home can bring back.',
        { count: oursDropped },
      ),
    theirsDropped > 0 &&
      // Translators: “Home” is the app's home page.
      msg(
        'In {count, plural, one {# puzzle} other {# puzzles}}, a different game was here and stays. Home can bring back the imported one.',
        { count: theirsDropped },
      ),
    leftOut && msg('Left out: {list}.', { list: leftOut }),
  ]);
  return noRoom > 0 ? refuse(message) : accept(message);
}
