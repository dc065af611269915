import { type LocalDate, localDateOf } from '@/lib/shared/dates';
import { lineageIdOf } from '@/lib/shared/definition';
import type { Attempt } from '@/lib/shared/save';
import { localKeys, readLocal, removeLocal, writeLocal } from './local';

export const today = (): LocalDate => localDateOf(new Date());

/** For seeds and ids. Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomText(length = 8): string {
  const symbols = 'abcdefghijkmnpqrstuvwxyz23456789';
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => symbols[byte % symbols.length]).join('');
}

export function newAttempt(game: string, puzzle: string): Attempt {
  return { id: randomText(16), startedOn: today(), helped: isHelped(game, puzzle) };
}

const helpedKey = (game: string, puzzle: string): string => `helped:${game}:${puzzle}`;

const isHelped = (game: string, puzzle: string): boolean => readLocal(helpedKey(game, puzzle)) === today();

/** Whether another tab has had help on the puzzle since this attempt began. */
export function isHelpedElsewhere(game: string, puzzle: string, attempt: Attempt): boolean {
  return !attempt.helped && isHelped(game, puzzle);
}

/** The mark outlives a restart, and lapses with the local day. */
export function markHelped(game: string, puzzle: string): void {
  const date = today();
  for (const key of localKeys('helped:')) if (readLocal(key) !== date) removeLocal(key);
  writeLocal(helpedKey(game, puzzle), date);
}

/** A game goes on under a new id in the same line, so that two devices which both finish it keep a result each. */
export function continueAttempt(game: string, puzzle: string, attempt: Attempt): Attempt {
  return {
    ...attempt,
    id: `${lineageIdOf(attempt)}.${randomText()}`,
    helped: attempt.helped || isHelped(game, puzzle),
  };
}
