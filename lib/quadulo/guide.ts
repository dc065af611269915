import { bestMove } from './game';
import { CYCLE, limitOf, type Position, requiredOf } from './rules';

/**
 * The guide lasts for one pick of each number. That always includes the game's first sum that wraps past the limit: no
 * sum exceeds 4 before the 3 is picked, and the picked 3 itself becomes 6.
 */
export const GUIDED_PICKS = CYCLE.length;

/**
 * The block that the guide suggests. It is the one that a hint would give, so that following the guide is always safe.
 */
export const exampleCellOf = (position: Position): number | undefined => bestMove(position)?.cell;

/** What a pick does to a block in its row or column, such as `+2`, or `+3 −5` for a sum that wraps. */
export function sumFor(position: Position, cell: number): { label: string; wraps: boolean } {
  const [required, limit] = [requiredOf(position), limitOf(position)];
  const wraps = position.values[cell] + required > limit;
  return { label: wraps ? `+${required} −${limit}` : `+${required}`, wraps };
}

/** The guide's text for each of its picks. Each must fit in two short lines. */
export const LESSONS = [
  'A 1 adds 1 to its whole row and column. Try it!',
  'A 2 adds 2. Grey blocks rest until your next 1.',
  '3 + 3 is past the limit, so 5 comes off: it makes 1.',
  'A 4 adds 4. Then go round again from 1.',
];
