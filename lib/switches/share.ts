// The messages that a player shares with a friend. They tell the score, but never give away where to press.
import { plural } from '@/lib/shared/words';
import { describePuzzle } from './describe';
import { type Game, reviewGame } from './game';
import type { Puzzle } from './puzzle';
import { starsFor } from './rules';

const MOST_SQUARES = 20;

/**
 * Draws a square for each press, to show whether it brought the goal nearer. One kind is dark and the other pale, so
 * that they can be told apart without seeing colour.
 */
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

/** The message for a puzzle that the sender has not won, and so has no score for. */
export function challengeText(puzzle: Puzzle, par: number): string {
  return `Switches · ${describePuzzle(puzzle)}\nCan you light this board in ${par}?`;
}
