import { GAMES } from '@/lib/shared/games';
import { type Game, phaseOf, rowsOf } from './game';
import { PLACES, ROWS } from './rules';

/** Tells the answers, and nothing of the colours. */
export function shareText(game: Game): string {
  const score = `${phaseOf(game) === 'won' ? game.guesses.length : 'X'}/${ROWS}`;
  const title = [GAMES['light-m-up'].name, score, game.puzzle.repeats && 'repeats', game.attempt.helped && 'with help'];
  const grid = rowsOf(game).map(
    ({ exact, near }) => '🟡'.repeat(exact) + '⚪'.repeat(near) + '⚫'.repeat(PLACES - exact - near),
  );
  return [title.filter(Boolean).join(' · '), ...grid].join('\n');
}
