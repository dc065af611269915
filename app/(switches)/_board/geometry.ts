// Where a board's lights are drawn, and the outlines that are made from that. A length of 1 is the width of a light.
import { cellCount, positionOf } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { affectedCells, type Shape, switchesOf } from '@/lib/switches/rules';

/** Hexagons stand on a point, and each row fits into the gaps of the one above. */
const HEXAGON_HEIGHT = 1.155;
const HEXAGON_ROW_HEIGHT = 0.866;

/** The space between the lights and the edge of the panel. */
const MARGIN = 0.2;

export const heightOf = ({ rows, rowLengths }: Shape): number =>
  rowLengths ? (rows - 1) * HEXAGON_ROW_HEIGHT + HEXAGON_HEIGHT : rows;

export function centreOf(shape: Shape, cell: number): { x: number; y: number } {
  const { row, fromLeft } = positionOf(shape, cell);
  return { x: fromLeft + 0.5, y: shape.rowLengths ? row * HEXAGON_ROW_HEIGHT + HEXAGON_HEIGHT / 2 : row + 0.5 };
}

/** The corners of a light that is 2 wide and has its centre at 0, clockwise from the top. */
// prettier-ignore
const CORNERS = {
  square: [[1, -1], [1, 1], [-1, 1], [-1, -1]],
  hexagon: [[0, -1.155], [1, -0.577], [1, 0.577], [0, 1.155], [-1, 0.577], [-1, -0.577]],
};

/** An SVG path round a light. `top` cuts off whatever lies higher than that distance below its centre. */
export function outlineOf(shape: Shape, cell: number, width: number, top = -Infinity): string {
  const { x, y } = centreOf(shape, cell);
  const points = CORNERS[shape.rowLengths ? 'hexagon' : 'square'].map(([across, down]) =>
    [x + (across * width) / 2, y + Math.max(top, (down * width) / 2)].map((length) => +length.toFixed(2)).join(' '),
  );
  return `M${points.join(' ')}z`;
}

/**
 * Whether a hole has a light somewhere in each of the four directions. Such a hole is drawn as a dark pit. If it were
 * cut out of the panel, a pale page would show through it and could be mistaken for a lit light.
 */
export function isEnclosedHole(shape: Shape, cell: number): boolean {
  const hole = positionOf(shape, cell);
  const lights = switchesOf(shape).map((light) => positionOf(shape, light));
  const across = lights.filter(({ row }) => row === hole.row).map(({ column }) => column - hole.column);
  const down = lights.filter(({ fromLeft }) => Math.abs(fromLeft - hole.fromLeft) < 1).map(({ row }) => row - hole.row);
  return [across, down].every((distances) => Math.min(...distances) < 0 && Math.max(...distances) > 0);
}

const svgUrl = (viewBox: number[], content: string): string =>
  `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='${viewBox.join(' ')}'>${content}</svg>")`;

/** Returns a CSS mask that cuts the panel to the outline of the lights, so that a heart-shaped board looks like one. */
export function silhouette(shape: Shape): string {
  const covered = range(cellCount(shape)).filter((cell) => !shape.holes.includes(cell) || isEnclosedHole(shape, cell));
  const outlines = covered.map((cell) => outlineOf(shape, cell, 1)).join('');
  return svgUrl(
    [-MARGIN, -MARGIN, shape.columns + 2 * MARGIN, heightOf(shape) + 2 * MARGIN],
    `<path d='${outlines}' stroke='red' stroke-width='.3' stroke-linejoin='round'/>`,
  );
}

/**
 * Returns a CSS mask of a wired light's map, which has a large square for each light that its press changes and a small
 * one for each other. It shows the whole board, or on a large one whose wires are all short, just the neighbours.
 */
export function wireMap(shape: Shape, cell: number): string {
  const isNear = (from: number, to: number): boolean => {
    const [a, b] = [centreOf(shape, from), centreOf(shape, to)];
    return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
  };
  const hasLongWire = shape.wires?.some((targets, from) => targets.some((to) => !isNear(from, to)));
  const isWhole = hasLongWire || Math.min(shape.rows, shape.columns) <= 3;
  const affected = affectedCells(shape, cell);
  const others = switchesOf(shape).filter((other) => !affected.includes(other) && (isWhole || isNear(cell, other)));
  const squares = (cells: number[], width: number): string => cells.map((at) => outlineOf(shape, at, width)).join('');
  const { x, y } = centreOf(shape, cell);
  return svgUrl(
    isWhole ? [0, 0, shape.columns, shape.rows] : [x - 1.5, y - 1.5, 3, 3],
    `<path d='${squares(affected, 0.84)}'/><path d='${squares(others, 0.3)}' opacity='.6'/>`,
  );
}
