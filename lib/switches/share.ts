// Messages for a friend. They tell the score, and nothing of where to press.
import { plural } from '@/lib/shared/words';
import { describePuzzle } from './describe';
import { type Game, reviewGame } from './game';
import type { Puzzle } from './puzzle';
import { starsFor } from './rules';

const MOST_SQUARES = 20;

/** Dark against light, so that they differ without colour too. */
function squares({ puzzle, moves }: Game): string {
  const row = reviewGame(puzzle.start, moves.slice(0, MOST_SQUARES)).map(({ useful }) => (useful ? '🟪' : '⬜'));
  return row.join('') + (moves.length > MOST_SQUARES ? ` +${moves.length - MOST_SQUARES}` : '');
}

export function shareText(game: Game, par: number, streak = 0): string {
  const { puzzle, moves, attempt } = game;
  const verdict = attempt.helped ? 'with help' : '⭐'.repeat(starsFor(moves.length, par));
  return [
    `Switches · ${describePuzzle(puzzle)}`,
    `${plural(moves.length, 'press', 'presses')}, par ${par} ${verdict}`,
    puzzle.daily && squares(game),
    streak > 0 && `🔥 ${streak}-day streak`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** For a puzzle that the sender has not won. */
export function challengeText(puzzle: Puzzle, par: number): string {
  return `Switches · ${describePuzzle(puzzle)}\nCan you light this board in ${par}?`;
}
