import { afterTurn, MISS } from '@/lib/simon/turns';

export const puzzle = (n) => ({ seed: `${'漢'.repeat(120)}${n}`, players: 3 });

/** Move 0 adds four steps, and then leads to the end of the game. */
export const move = (game, n) => afterTurn(game, n === 0 && game.turns.length >= 4 ? MISS : 1 + (n % 4));
