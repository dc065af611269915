import { bestMove } from './game';
import { CYCLE, limitOf, type Position, requiredOf } from './rules';

/** One round of the numbers. It always holds a game's first wrap: no sum passes 4 before the 3, whose own is 6. */
export const GUIDED_PICKS = CYCLE.length;

/** The block whose pick is shown. It looks no further than the guide lasts, which is why it is not help. */
export const exampleOf = (position: Position): number | undefined =>
  bestMove(position, GUIDED_PICKS + 1 - position.cleared)?.cell;

/** What a pick does to a block in its line, such as `+2`, or `+3 −5` for a sum that wraps. */
export function sumFor(position: Position, cell: number): { label: string; wraps: boolean } {
  const [required, limit] = [requiredOf(position), limitOf(position)];
  const wraps = position.values[cell] + required > limit;
  return { label: wraps ? `+${required} −${limit}` : `+${required}`, wraps };
}

/** For each pick, in two short lines. */
export const LESSONS = [
  'A 1 adds 1 to its whole row and column. Try it!',
  'A 2 adds 2. Grey blocks rest until your next 1.',
  '3 + 3 is past the limit, so 5 comes off: it makes 1.',
  'A 4 adds 4. Then go round again from 1.',
];
