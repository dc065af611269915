import { type Envelope, parseEnvelope, type SaveFormat } from '@/lib/shared/save';
import { localKeys, readLocal, storageRevision, writeLocal } from './local';

export const saveKey = (game: string, puzzle: string): string => `save:${game}:${puzzle}`;
export const currentKey = (game: string): string => `current:${game}`;

let latest = { savedAt: 0, revision: -1 };

/** The time, but always later than every save: their order must survive a clock that goes back. */
export function nextSaveTime(): number {
  const revision = storageRevision.get();
  const others = revision === latest.revision ? [] : localKeys('save:');
  const stamps = others.map((key) => parseEnvelope(readLocal(key) ?? '')?.savedAt ?? 0);
  latest = { savedAt: Math.max(Date.now(), Math.max(latest.savedAt, ...stamps) + 1), revision };
  return latest.savedAt;
}

/** Returns the text that it wrote. Only a game with moves becomes the one last played. */
export function writeSave(
  { game, version }: Pick<SaveFormat<unknown>, 'game' | 'version'>,
  puzzle: string,
  data: unknown,
  hasMoves = true,
): string {
  const text = JSON.stringify({ version, savedAt: nextSaveTime(), data } satisfies Envelope);
  writeLocal(saveKey(game, puzzle), text);
  if (hasMoves && readLocal(currentKey(game)) !== puzzle) writeLocal(currentKey(game), puzzle);
  return text;
}
