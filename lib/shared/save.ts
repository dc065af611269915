import type { LocalDate } from './dates';
import { type Message, msg } from './messages';
import { type Parsed, parseJson } from './parsed';

/** One try at a puzzle. */
export interface Attempt {
  /** Random until the game is finished. Its save then has the id of its result, which starts in the same way. */
  id: string;
  startedOn: LocalDate;
  helped: boolean;
  /**
   * Whether the puzzle already had a result when this attempt began. It is absent in a game whose definition lacks
   * `marksPractice`, and in what older releases stored.
   */
  practice?: boolean;
}

/** How one game's saves are written and read. */
export interface SaveFormat<T> {
  game: string;
  /** The version of the format that this build writes. It starts at 1. */
  version: number;
  /**
   * Checks and replays data that was written at `version`, which may be an older one. The save's name is the query of
   * the puzzle's link, so the puzzle is rebuilt from that.
   */
  parse(data: unknown, saveName: string, version: number): Parsed<T>;
}

/** What is stored for every save: the game's own data, wrapped with its format's version and the time. */
export interface Envelope {
  version: number;
  /** Milliseconds since 1970. */
  savedAt: number;
  data: unknown;
}

export type OpenedSave<T> = { kind: 'valid'; value: T } | { kind: 'newer' } | { kind: 'damaged'; error: Message };

/** Only the version is required. A later format may change the other fields, and must not be mistaken for damage. */
export function parseEnvelope(text: string): Envelope | undefined {
  const { version, savedAt, data }: Partial<Envelope> = parseJson(text) ?? {};
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return undefined;
  return { version, savedAt: savedAt && Number.isSafeInteger(savedAt) ? savedAt : 0, data };
}

export function openSave<T>(format: SaveFormat<T>, saveName: string, text: string): OpenedSave<T> {
  const envelope = parseEnvelope(text);
  if (!envelope) return { kind: 'damaged', error: msg('It has no version.') };
  if (envelope.version > format.version) return { kind: 'newer' };
  const parsed = format.parse(envelope.data, saveName, envelope.version);
  return parsed.ok ? { kind: 'valid', value: parsed.value } : { kind: 'damaged', error: parsed.error };
}
