import { cellCount, type GridSize, positionOf } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';

export const OUTLINES = ['none', 'middle', 'corners', 'diamond'] as const;
export type Outline = (typeof OUTLINES)[number];

/** The holes that Free play cuts in a board of any size. */
export function holesOf(outline: Outline, size: GridSize): number[] {
  const { rows, columns } = size;
  return range(cellCount(size)).filter((cell) => {
    // This measures how far in a row or a column lies, from 0 at the edge to 1 at the middle.
    const depthOf = (place: number, side: number): number => Math.min(place, side - 1 - place) / ((side - 1) >> 1);
    const { row, fromLeft } = positionOf(size, cell);
    const [down, across] = [depthOf(row, rows), depthOf(fromLeft, columns)];
    const isHole: Record<Outline, boolean> = {
      none: false,
      middle: Math.min(down, across) > 0.6,
      corners: Math.max(down, across) < 0.3,
      diamond: down + across < 0.99,
    };
    return isHole[outline];
  });
}
