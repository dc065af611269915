import { formatCount } from '@/lib/shared/words';
import { solutionCount } from './elimination';
import { hasFreeLayout, PLAYED_SIDES, type Shape, sizeProblem } from './rules';

/**
 * Par, each hint and each step of a review compare all of a board's solutions. More than this would keep a phone
 * waiting.
 */
export const MOST_SOLUTIONS_IN_PLAY = 65_536;

/** Writes the number in full if it is short enough to read, and otherwise as a power of ten. */
function describeSolutionCount(shape: Shape): string {
  const count = solutionCount(shape);
  return count < 1e12 ? formatCount(count) : `over 10 to the power of ${Math.floor(Math.log10(count))}`;
}

/** Says why a shape cannot be played, in words that complete “This board has …”. Returns undefined if it can be. */
export function whyUnplayable(shape: Shape): string | undefined {
  const wrongSize = !hasFreeLayout(shape) && sizeProblem(shape, PLAYED_SIDES, 'a game');
  if (wrongSize) return wrongSize;
  if (solutionCount(shape) <= MOST_SOLUTIONS_IN_PLAY) return undefined;
  return `too many solutions to play: ${describeSolutionCount(shape)}, where the most is ${formatCount(MOST_SOLUTIONS_IN_PLAY)}`;
}
