import { range } from '@/lib/shared/lists';
import { climb, rightPresses } from '@/lib/switches/ladder/game';

export const puzzle = (n) => `rungs-${n}`;

/** Move 0 is right four times, and then leads to the end of the game. */
export function move(game, n) {
  const right = rightPresses(game.position);
  const wrong = range(25).filter((cell) => !right.includes(cell));
  return climb(game, n === 0 && game.moves.length < 4 ? right[0] : wrong[n % wrong.length]);
}
