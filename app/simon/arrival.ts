import { randomText } from '@/lib/platform/attempts';
import { parseLink } from '@/lib/simon/definition';
import type { Game } from '@/lib/simon/game';
import type { SimonEvent } from '@/machines/simon';
import { lastUnfinishedGame, savedGame } from './games';
import { usualLevels, usuallyStrict } from './settings';

/** The game that Start begins. */
export type Deal = Pick<Game, 'puzzle' | 'chosen'>;

export interface Arrival {
  deal: Deal;
  /** Takes the machine from off to where the link, or the save, leaves it. */
  event?: SimonEvent;
  problem?: string;
}

export function newSequence({ puzzle }: Deal): Deal {
  return { puzzle: { ...puzzle, seed: randomText() }, chosen: false };
}

const restore = (game: Game): Arrival => ({ deal: newSequence(game), event: { type: 'RESTORE', game } });

export function arrivalAt(search: string): Arrival {
  const usual = { seed: randomText(), levels: usualLevels.get(), strict: usuallyStrict.get() };
  const link = parseLink(search);
  if (!link.ok) return { deal: { puzzle: usual, chosen: false }, problem: link.error };
  if (!link.value) {
    const game = lastUnfinishedGame();
    return game ? restore(game) : { deal: { puzzle: usual, chosen: false } };
  }
  const puzzle = { ...link.value, seed: link.value.seed ?? usual.seed };
  const game = savedGame(puzzle);
  return game ? restore(game) : { deal: { puzzle, chosen: link.value.seed !== undefined }, event: { type: 'WAKE' } };
}
