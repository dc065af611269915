// Reads and writes the `wires` of a link, such as `1.2-0-2.3`. Each cell has a group, which lists the cells that its
// press changes, counted from 1. A group of `0` lists none.
import { cellCount } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { quote } from '@/lib/shared/words';
import { affectedCells, type Shape } from './rules';

export function formatWires(shape: Shape): string {
  const groupOf = (cell: number): number[] => affectedCells(shape, cell).map((other) => other + 1);
  return range(cellCount(shape))
    .map((cell) => groupOf(cell).join('.') || '0')
    .join('-');
}

/** An error is worded to follow “The wires in this link are malformed:”. */
export function parseWires(text: string, cells: number, holes: readonly number[]): Parsed<number[][]> {
  // A space is only a place where a mail program broke the line.
  const groups = text.replace(/\s/g, '').split('-');
  if (groups.length !== cells) {
    // Translators: This follows "The wires in this link are malformed:". A group is a list of numbers in the link.
    return refuse(
      '{count, plural, one {there is # group} other {there are # groups}}, but the board needs {cells}, one for each light or hole.',
      { count: groups.length, cells },
    );
  }
  const wires = groups.map((list) => (list === '0' ? [] : list.split('.').map((number) => Number(number) - 1)));
  for (const [cell, targets] of wires.entries()) {
    const group = cell + 1;
    if (!/^\d+(\.\d+)*$/.test(groups[cell])) {
      return refuse('group {group} is {text}, but it must be numbers with dots between them, or 0.', {
        group,
        text: quote(groups[cell]),
      });
    }
    const outside = targets.find((target) => target < 0 || target >= cells);
    if (outside !== undefined) {
      return refuse('group {group} names light {light}, but they go from 1 to {cells}.', {
        group,
        light: outside + 1,
        cells,
      });
    }
    const repeated = targets.find((target, place) => targets.indexOf(target) < place);
    if (repeated !== undefined)
      return refuse('group {group} names light {light} twice.', { group, light: repeated + 1 });
    if (holes.includes(cell) && targets.length > 0) {
      return refuse('group {group} belongs to a hole, so it must be 0.', { group });
    }
    const hole = targets.find((target) => holes.includes(target));
    if (hole !== undefined)
      return refuse('group {group} names {number}, which is a hole.', { group, number: hole + 1 });
  }
  return accept(wires.map((targets) => targets.sort((a, b) => a - b)));
}
