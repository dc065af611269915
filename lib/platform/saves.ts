import type { GameId } from '@/lib/shared/games';
import { type Envelope, openSave, parseEnvelope, type SaveFormat } from '@/lib/shared/save';
import { localKeys, readLocal, removeLocal, writeLocal } from './local';
import { notifyOnce } from './store';

const SAVES_KEPT = 20;

/** Writing needs no parser, which keeps schemas out of the first-paint script. */
type Writer = Pick<SaveFormat<unknown>, 'game' | 'version'>;

const saveKey = (game: GameId, puzzle: string): string => `save:${game}:${puzzle}`;
const currentKey = (game: GameId): string => `current:${game}`;

export const hasSave = (game: GameId, puzzle: string): boolean => readLocal(saveKey(game, puzzle)) !== undefined;

export function readSave<T>(format: SaveFormat<T>, puzzle: string): T | undefined {
  const key = saveKey(format.game, puzzle);
  const text = readLocal(key);
  if (text === undefined) return undefined;
  const save = openSave(format, puzzle, text);
  if (save.kind === 'valid') return save.value;
  if (save.kind === 'newer') reportNewer();
  else setAside(key, text);
  return undefined;
}

/** The save that was written last, unless it has been discarded. */
export function readCurrentSave<T>(format: SaveFormat<T>): T | undefined {
  const puzzle = readLocal(currentKey(format.game));
  return puzzle === undefined ? undefined : readSave(format, puzzle);
}

/** Every save that can be read. A damaged or newer one is left alone until its own link is opened. */
export function readAllSaves<T>(format: SaveFormat<T>): T[] {
  const prefix = saveKey(format.game, '');
  return localKeys(prefix).flatMap((key) => {
    const save = openSave(format, key.slice(prefix.length), readLocal(key) ?? '');
    return save.kind === 'valid' ? [save.value] : [];
  });
}

export function writeSave(format: Writer, puzzle: string, data: unknown): void {
  const key = saveKey(format.game, puzzle);
  const before = readLocal(key);
  if (isNewer(format, before)) return reportNewer();
  const envelope: Envelope = { version: format.version, savedAt: Date.now(), data };
  if (before === undefined) makeRoom(format);
  writeLocal(key, JSON.stringify(envelope));
  writeLocal(currentKey(format.game), puzzle);
}

export function discardSave(format: Writer, puzzle: string): void {
  const key = saveKey(format.game, puzzle);
  if (!isNewer(format, readLocal(key))) removeLocal(key);
  removeLocal(currentKey(format.game));
}

function makeRoom(format: Writer): void {
  const saves = localKeys(saveKey(format.game, '')).flatMap((key) => {
    const envelope = parseEnvelope(readLocal(key) ?? '');
    return envelope && envelope.version <= format.version ? [{ key, savedAt: envelope.savedAt }] : [];
  });
  saves.sort((a, b) => b.savedAt - a.savedAt);
  for (const { key } of saves.slice(SAVES_KEPT - 1)) removeLocal(key);
}

function isNewer(format: Writer, text: string | undefined): boolean {
  return (parseEnvelope(text ?? '')?.version ?? 0) > format.version;
}

function reportNewer(): void {
  notifyOnce('A newer version of the app saved this game. That save is kept, so this attempt is not being saved.');
}

function setAside(key: string, text: string): void {
  // Removed first, so that even full storage has room for the copy.
  removeLocal(key);
  writeLocal(`damaged:${Date.now()}:${key}`, text);
  notifyOnce('A saved game was damaged. It has been set aside, and your results are safe.');
}
