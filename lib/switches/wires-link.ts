// Reads and writes the `wires` of a link, such as `1.2-0-2.3`. Each cell has a group, which lists the cells that its
// press changes, counted from 1. A group of `0` lists none.
import { cellCount } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { plural, quote } from '@/lib/shared/words';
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
    return refuse(
      `there ${groups.length === 1 ? 'is' : 'are'} ${plural(groups.length, 'group')}, but the board needs ${cells}, one for each light or hole.`,
    );
  }
  const wires = groups.map((group) => (group === '0' ? [] : group.split('.').map((number) => Number(number) - 1)));
  for (const [cell, targets] of wires.entries()) {
    const name = `group ${cell + 1}`;
    if (!/^\d+(\.\d+)*$/.test(groups[cell])) {
      return refuse(`${name} is ${quote(groups[cell])}, but it must be numbers with dots between them, or 0.`);
    }
    const outside = targets.find((target) => target < 0 || target >= cells);
    if (outside !== undefined) return refuse(`${name} names light ${outside + 1}, but they go from 1 to ${cells}.`);
    const repeated = targets.find((target, place) => targets.indexOf(target) < place);
    if (repeated !== undefined) return refuse(`${name} names light ${repeated + 1} twice.`);
    if (holes.includes(cell) && targets.length > 0) return refuse(`${name} belongs to a hole, so it must be 0.`);
    const hole = targets.find((target) => holes.includes(target));
    if (hole !== undefined) return refuse(`${name} names ${hole + 1}, which is a hole.`);
  }
  return accept(wires.map((targets) => targets.sort((a, b) => a - b)));
}
