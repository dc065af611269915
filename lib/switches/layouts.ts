// Makes a whole shape from the few things that a player chooses in a form: a size and rules.
import { cellCount, type GridSize } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import type { Random } from '@/lib/shared/random';
import { affectedCells, type BoardRules, canWrap, PLAIN, type Shape } from './rules';

export type ShapeChoice = BoardRules & Pick<Shape, 'rows' | 'columns'>;

/** The size that a choice really has, since a honeycomb's rows differ in length. */
export function sizeFor({ rows, columns, press }: ShapeChoice): GridSize {
  if (press !== 'hex') return { rows, columns };
  const rowLengths = honeycombRows(rows, Math.max(2, columns));
  return { rows, columns: Math.max(...rowLengths), rowLengths };
}

/** The shape has no holes. If it is wired, each light starts out wired to itself and to those next to it. */
export function shapeFor(choice: ShapeChoice): Shape {
  const { rows, columns, press, wrap, states } = choice;
  const shape = { ...sizeFor(choice), press, holes: [], wrap: wrap && canWrap(press), states };
  if (press !== 'wired') return shape;
  const wiresOf = (cell: number): number[] => affectedCells({ ...PLAIN, rows, columns }, cell).sort((a, b) => a - b);
  return { ...shape, wires: range(cellCount(shape)).map(wiresOf) };
}

/** The middle row is the longest, so equal sides make a hexagon. The rows of a tall one zigzag instead of vanishing. */
function honeycombRows(rows: number, columns: number): number[] {
  const mostTaper = columns >> 1;
  return range(rows).map((row) => {
    const fromMiddle = Math.abs(row - (rows >> 1));
    return columns - (fromMiddle <= mostTaper ? fromMiddle : mostTaper - ((fromMiddle - mostTaper) % 2));
  });
}

/** Wires each light to itself and to about three of the eight around it, so that every press is easy to read. */
export function withRandomWires(shape: Shape, random: Random): Shape {
  const wiresOf = (cell: number): number[] =>
    affectedCells({ ...shape, press: 'king' }, cell)
      .filter((other) => other === cell || random(5) < 2)
      .sort((a, b) => a - b);
  return { ...shape, wires: range(cellCount(shape)).map(wiresOf) };
}
