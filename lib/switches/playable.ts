import { formatCount } from '@/lib/shared/words';
import { eliminate, solutionCount } from './elimination';
import { PLAYED_SIDES, type Shape, sizeProblem } from './rules';

/** Par, each hint and each step of a review compare every solution, and must not keep a phone waiting. */
const MOST_SOLUTIONS_IN_PLAY = 65_536;

/** Exact while that is short enough to read. */
function describeSolutionCount(shape: Shape): string {
  const count = solutionCount(shape);
  return count < 1e12 ? formatCount(count) : `${shape.states} to the power of ${eliminate(shape).quiet.length}`;
}

/** What a board of this shape has that keeps it from being played, to follow the word “has”. */
export function whyUnplayable(shape: Shape): string | undefined {
  const size = sizeProblem(shape, PLAYED_SIDES, 'a game');
  if (size || solutionCount(shape) <= MOST_SOLUTIONS_IN_PLAY) return size;
  return `too many solutions to play: ${describeSolutionCount(shape)}, where the most is ${formatCount(MOST_SOLUTIONS_IN_PLAY)}`;
}
