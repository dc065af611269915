// The messages that a player shares with a friend. They tell the score, but never give away where to press.
import { describeChallenge, plural } from '@/lib/shared/words';
import { describePuzzle } from './describe';
import { countToBeat, isAtPar, type Tries, type Win } from './first-tries';
import { reviewGame } from './game';
import type { Puzzle } from './puzzle';
import { type Board, starsFor } from './rules';

const MOST_SQUARES = 20;

/**
 * Draws a square for each press, to show whether it brought the goal nearer. One kind is dark and the other pale, so
 * that they can be told apart without seeing colour.
 */
function squares(start: Board, moves: readonly number[]): string {
  const row = reviewGame(start, moves.slice(0, MOST_SQUARES)).map(({ useful }) => (useful ? '🟪' : '⬜'));
  return row.join('') + (moves.length > MOST_SQUARES ? ` +${moves.length - MOST_SQUARES}` : '');
}

function describeScore({ presses, helped }: Win, par: number): string {
  return `${plural(presses, 'press', 'presses')}, par ${par} ${helped ? 'with help' : '⭐'.repeat(starsFor(presses, par))}`;
}

function describeTries({ first, replay }: Tries, par: number): string | undefined {
  if (!replay) return first && describeScore(first, par);
  if (!first) return describeScore(replay, par);
  return `${first.presses}${first.helped ? ' with help' : ''}, then ${describeScore(replay, par)}`;
}

export function shareText(puzzle: Puzzle, par: number, tries: Tries, streak = 0): string {
  const { first } = tries;
  return [
    `Switches · ${describePuzzle(puzzle)}`,
    describeTries(tries, par),
    isAtPar(first, par) && '⚡ Par on the first try',
    puzzle.daily && first?.moves && squares(puzzle.start, first.moves),
    streak > 0 && `🔥 ${streak}-day streak`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Tells the player how their first try compares with a friend's count. A helped one beats nothing. */
export const describeFirstTryAgainst = (tries: Tries, theirs: number): string =>
  describeChallenge(theirs, theirs - (countToBeat(tries) ?? Infinity));

/** The line that a reply adds for the friend who sent a count to beat. It compares first tries. */
export function describeWinner(tries: Tries, theirs: number): string {
  const mine = countToBeat(tries);
  if (mine === undefined) return `You won, with your ${theirs}.`;
  if (mine === theirs) return `It’s a draw: ${mine} each.`;
  return mine < theirs ? `I won: my ${mine} beats your ${theirs}.` : `You won: your ${theirs} beats my ${mine}.`;
}

/** The message for a puzzle that the sender has not won, and so has no score for. */
export function challengeText(puzzle: Puzzle, par: number): string {
  return `Switches · ${describePuzzle(puzzle)}\nCan you turn every light on in ${plural(par, 'press', 'presses')}?`;
}
