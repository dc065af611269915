import { isOver, phaseOf } from '@/lib/light-m-up/game';
import { endMatch, hideCode, nextRound } from '@/lib/light-m-up/match';

export { puzzle } from '../light-m-up/player';

/** Move 0 leads to the end of the match, in two rounds. */
export function move(game, n) {
  if (isOver(game)) return game.match.past.length > 0 ? endMatch(game) : nextRound(game);
  if (phaseOf(game) === 'hiding') return hideCode({ ...game, draft: { bulbs: [1 + (n % 6), 2, 3, 4] } });
  const guess = n === 0 && game.guesses.length >= 2 ? game.match.code : [1 + (n % 6), 5, 5, 5];
  return { ...game, guesses: [...game.guesses, guess] };
}
