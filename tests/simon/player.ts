import { afterRound } from '@/lib/simon/game';

export const puzzle = (n) => ({ seed: `${'漢'.repeat(120)}${n}`, levels: 5, strict: false });

/** Move 0 leads to the end of the game. */
export const move = (game, n) => afterRound(game, n % 2 === 0 ? 'repeated' : 'missed');
