// Makes attempts, and remembers which puzzles the player has had help with today.
import { type LocalDate, localDateOf } from '@/lib/shared/dates';
import { lineageIdOf } from '@/lib/shared/definition';
import type { Attempt } from '@/lib/shared/save';
import { formatKey } from '@/lib/shared/storage-keys';
import { listKeys, readLocal, removeLocal, writeLocal } from './local';

export const today = (): LocalDate => localDateOf(new Date());

/** Makes a seed or an id. `crypto.randomUUID` is not used, because a page that is served over plain HTTP lacks it. */
export function randomText(length = 8): string {
  const symbols = 'abcdefghijkmnpqrstuvwxyz23456789';
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => symbols[byte % symbols.length]).join('');
}

/** Here and below, `game` is the id in a game's definition, and `puzzle` comes from its `helpKeyOf`. */
export function newAttempt(game: string, puzzle: string): Attempt {
  return { id: randomText(16), startedOn: today(), helped: isHelpedToday(game, puzzle) };
}

/**
 * Gives a resumed game a new id, which starts with the same lineage id. An export can copy a game to a second device.
 * If both copies kept one id, their results would share it too, and an import would keep only one of them.
 */
export function continueAttempt(game: string, puzzle: string, attempt: Attempt): Attempt {
  const id = `${lineageIdOf(attempt)}.${randomText()}`;
  return { ...attempt, id, helped: attempt.helped || isHelpedToday(game, puzzle) };
}

export function isHelpedToday(game: string, puzzle: string): boolean {
  return readLocal(formatKey({ kind: 'helped', game, puzzle })) === today();
}

/**
 * The mark belongs to the puzzle and not to one attempt, so a Restart or another tab cannot turn a solution that the
 * player has just seen into a record. It ends at local midnight.
 */
export function markHelped(game: string, puzzle: string): void {
  const date = today();
  const expired = listKeys('helped').filter(({ key }) => readLocal(key) !== date);
  for (const { key } of expired) removeLocal(key);
  writeLocal(formatKey({ kind: 'helped', game, puzzle }), date);
}
