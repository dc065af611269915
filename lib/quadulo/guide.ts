import { msg } from '@/lib/shared/messages';
import { bestMove } from './game';
import { CELLS, CYCLE, limitOf, type Position, sharesRowOrColumn } from './rules';

/**
 * The guide lasts for one pick of each number. That always includes the game's first sum that wraps past the limit: no
 * sum exceeds 4 before the 3 is picked, and the picked 3 itself becomes 6.
 */
export const GUIDED_PICKS = CYCLE.length;

/**
 * The block that the guide suggests. It is the one that a hint would give, so that following the guide is always safe.
 */
export const exampleCellOf = (position: Position): number | undefined => bestMove(position)?.cell;

/** The guide's text before each of its picks. Each tells one idea about the pick before, and must fit in two lines. */
export const LESSONS = [
  msg('Try the 1 with the blue ring.'),
  msg('You picked a 1, so its row and column got 1 more.'),
  // Translators: To rest is to be impossible to pick. This must fit in two short lines.
  msg('Grey blocks rest until you pick a 1 again.'),
  // Translators: “It” is the block, from whose number 5 is taken away. This must fit in two short lines.
  msg('3 + 3 is 6. That is over the limit, so it loses 5.'),
];

/**
 * The labels that go with the guide's text, by their cells. After the 1 they mark all that it added to. After the 3
 * there is one, on the block whose sum the text works out.
 */
export function guideLabels(position: Position, lastMove: number | undefined): Record<number, string> {
  if (lastMove === undefined) return {};
  if (position.cleared === 1) return labelsForPickOfOne(lastMove);
  return position.cleared === 3 ? { [lastMove]: `6 − ${limitOf(position)}` } : {};
}

export const labelsForPickOfOne = (picked: number): Record<number, string> =>
  Object.fromEntries(CELLS.filter((cell) => sharesRowOrColumn(cell, picked)).map((cell) => [cell, '+1']));
