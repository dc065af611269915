// Makes attempts, and remembers which puzzles the player has had help with today.
import { type LocalDate, localDateOf } from '@/lib/shared/dates';
import type { BaseGame, Definition } from '@/lib/shared/definition';
import type { Attempt } from '@/lib/shared/save';
import { formatKey, type StorageKey } from '@/lib/shared/storage-keys';
import { listKeys, readLocal, removeLocal, writeLocal } from './local';

export const today = (): LocalDate => localDateOf(new Date());

/** Makes a seed or an id. `crypto.randomUUID` is not used, because a page that is served over plain HTTP lacks it. */
export function randomText(length = 8): string {
  const symbols = 'abcdefghijkmnpqrstuvwxyz23456789';
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => symbols[byte % symbols.length]).join('');
}

/** `helpKey` names the puzzle, and comes from `helpKeyOf` in the game's definition. */
const helpedKeyOf = (gameId: string, helpKey: string): StorageKey =>
  formatKey({ kind: 'helped', game: gameId, puzzle: helpKey });

/** An attempt starts out as helped if the player has already had help with its puzzle today. */
export function newAttempt<Game extends BaseGame>(definition: Definition<Game>, puzzle: Game['puzzle']): Attempt {
  return {
    id: randomText(16),
    startedOn: today(),
    helped: isHelpedToday(definition.game, definition.helpKeyOf(puzzle)),
    ...(definition.marksPractice && { practice: false }),
  };
}

export function isHelpedToday(gameId: string, helpKey: string): boolean {
  return readLocal(helpedKeyOf(gameId, helpKey)) === today();
}

/**
 * The mark belongs to the puzzle and not to one attempt, so a Restart or another tab cannot turn a solution that the
 * player has just seen into a record. It ends at local midnight.
 */
export function markHelped(gameId: string, helpKey: string): void {
  const date = today();
  const expired = listKeys('helped').filter(({ key }) => readLocal(key) !== date);
  for (const { key } of expired) removeLocal(key);
  writeLocal(helpedKeyOf(gameId, helpKey), date);
}
