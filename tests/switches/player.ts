import { boardOf } from '@/lib/switches/game';
import { boardSolvedBy, PLAIN } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';

export const puzzle = (n) => ({
  start: boardSolvedBy(PLAIN, [n % 10, 10 + (Math.floor(n / 10) % 5), 15 + Math.floor(n / 50), 24]),
});

/** Move 0 leads to the end of the game. */
export const move = (game, n) => ({ ...game, moves: [...game.moves, n || shortestSolution(boardOf(game))[0]] });
