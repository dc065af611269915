import { type Message, msg } from '@/lib/shared/messages';
import { solutionCount } from './elimination';
import { fitsSides, hasFreeLayout, PLAYED_SIDES, type Shape } from './rules';

/**
 * Par, each hint and each step of a review compare all of a board's solutions. More than this would keep a phone
 * waiting.
 */
export const MOST_SOLUTIONS_IN_PLAY = 65_536;

/** Writes the number in full if it is short enough to read, and otherwise as a power of ten. */
function describeTooManySolutions(count: number): Message {
  const most = MOST_SOLUTIONS_IN_PLAY;
  if (count < 1e12) {
    // Translators: A problem with a board, which other messages give after a colon.
    return msg('too many solutions to play: {count, number}, where the most is {most, number}', { count, most });
  }
  // Translators: A problem with a board, which other messages give after a colon.
  return msg('too many solutions to play: over 10 to the power of {power}, where the most is {most, number}', {
    power: Math.floor(Math.log10(count)),
    most,
  });
}

/** If a shape cannot be played, gives a label that says why. It can follow a colon, or in English “This board has”. */
export function whyUnplayable(shape: Shape): Message | undefined {
  if (!hasFreeLayout(shape) && !fitsSides(shape, PLAYED_SIDES)) {
    // Translators: A problem with a board, which other messages give after a colon. Each row has {columns} lights.
    return msg(
      '{rows, plural, one {# row} other {# rows}} of {columns}, but a game has {least} to {most} lights a side',
      { rows: shape.rows, columns: shape.columns, ...PLAYED_SIDES },
    );
  }
  const count = solutionCount(shape);
  return count <= MOST_SOLUTIONS_IN_PLAY ? undefined : describeTooManySolutions(count);
}
