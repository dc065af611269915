import { play, positionOf } from '@/lib/quadulo/game';
import { choicesOf } from '@/lib/quadulo/rules';

export const puzzle = (n) => [...`11111110${n.toString(2).padStart(8, '0')}`].map(Number);

/** Always taking the first choice leads to the end of the game. */
export function move(game, n) {
  const choices = choicesOf(positionOf(game));
  return play(game, choices[n % choices.length]);
}
