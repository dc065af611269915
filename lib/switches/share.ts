// The messages that a player shares with a friend. They tell the score, but never give away where to press.
import { joinLines, joinWithDots, type Message, msg, verbatim } from '@/lib/shared/messages';
import { describeChallenge } from '@/lib/shared/words';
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

const headingOf = (puzzle: Puzzle): Message => joinWithDots([verbatim('Switches'), describePuzzle(puzzle)]);

function describeScore({ presses, helped }: Win, par: number): Message {
  if (helped) return msg('{presses, plural, one {# press} other {# presses}}, par {par} with help', { presses, par });
  const stars = '⭐'.repeat(starsFor(presses, par));
  return msg('{presses, plural, one {# press} other {# presses}}, par {par} {stars}', { presses, par, stars });
}

function describeTries({ first, replay }: Tries, par: number): Message | undefined {
  if (!replay) return first && describeScore(first, par);
  if (!first) return describeScore(replay, par);
  const scores = { presses: first.presses, replay: describeScore(replay, par) };
  // Translators: The presses of a first try, and the score of a replay, such as "8 presses, par 6 ⭐⭐".
  return first.helped ? msg('{presses} with help, then {replay}', scores) : msg('{presses}, then {replay}', scores);
}

export function shareText(puzzle: Puzzle, par: number, tries: Tries, streak = 0): Message {
  const { first } = tries;
  return joinLines([
    headingOf(puzzle),
    describeTries(tries, par),
    isAtPar(first, par) && msg('⚡ Par on the first try'),
    puzzle.daily !== undefined && first?.moves && verbatim(squares(puzzle.start, first.moves)),
    streak > 0 && msg('🔥 {days, plural, one {{days}-day streak} other {{days}-day streak}}', { days: streak }),
  ]);
}

/** Tells the player how their first try compares with a friend's count. A helped one beats nothing. */
export const describeFirstTryAgainst = (tries: Tries, theirs: number): Message =>
  describeChallenge(theirs, theirs - (countToBeat(tries) ?? Infinity));

/** The line that a reply adds for the friend who sent a count to beat. It compares first tries. */
export function describeWinner(tries: Tries, theirs: number): Message {
  const mine = countToBeat(tries);
  // Translators: The player writes this to a friend. The number is a count of presses.
  if (mine === undefined) return msg('You won, with your {theirs}.', { theirs });
  // Translators: The player writes this to a friend. The number is a count of presses.
  if (mine === theirs) return msg('It’s a draw: {mine} each.', { mine });
  // Translators: The player writes this to a friend. The numbers are counts of presses.
  if (mine < theirs) return msg('I won: my {mine} beats your {theirs}.', { mine, theirs });
  // Translators: The player writes this to a friend. The numbers are counts of presses.
  return msg('You won: your {theirs} beats my {mine}.', { mine, theirs });
}

/** The message for a puzzle that the sender has not won, and so has no score for. */
export function challengeText(puzzle: Puzzle, par: number): Message {
  return joinLines([
    headingOf(puzzle),
    msg('Can you turn every light on in {par, plural, one {# press} other {# presses}}?', { par }),
  ]);
}
