// The attributes and CSS variables that `board.css` styles a board by. The interactive board and the still pictures
// both get them from here, so that they look the same.
import { range } from '@/lib/shared/lists';
import { type Board, cellCount, cellStateOf, type Shape } from '@/lib/switches/rules';

/** A board, and the marks to draw on it. */
export interface Picture {
  board: Board;
  hintCell?: number;
  /** Cells to draw a dashed line round. */
  outlined?: readonly number[];
  /** Cells to put a dot on. The dot of a cell that is listed twice shows a 2. */
  dots?: readonly number[];
  /** Cells to put a tick on, because the player has pressed their dots. */
  ticks?: readonly number[];
  /** Whether `dots` are the lights that prove the board impossible. They are then drawn as diamonds, not dots. */
  isProof?: boolean;
}

export type Attributes = Record<string, string | number | true | undefined>;

/**
 * Whether a hole has a light somewhere in each of the four directions. Such a hole is drawn as a dark pit. If it were
 * cut out of the panel, a pale page would show through it and could be mistaken for a lit light.
 */
function isEnclosedHole({ rows, columns, holes }: Shape, cell: number): boolean {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const cellsInRow = range(columns).map((other) => row * columns + other);
  const cellsInColumn = range(rows).map((other) => other * columns + column);
  const directions = [
    cellsInRow.slice(0, column),
    cellsInRow.slice(column + 1),
    cellsInColumn.slice(0, row),
    cellsInColumn.slice(row + 1),
  ];
  return directions.every((direction) => direction.some((other) => !holes.includes(other)));
}

/** Returns a CSS mask that cuts the panel to the outline of the lights, so that a heart-shaped board looks like one. */
function silhouette(shape: Shape): string {
  const { rows, columns } = shape;
  const covered = range(cellCount(shape)).filter((cell) => !shape.holes.includes(cell) || isEnclosedHole(shape, cell));
  const squares = covered.map((cell) => `M${cell % columns} ${Math.floor(cell / columns)}h1v1h-1z`);
  const path = `<path d='${squares.join('')}' stroke='red' stroke-width='.3' stroke-linejoin='round'/>`;
  return `url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='-.2 -.2 ${columns + 0.4} ${rows + 0.4}'>${path}</svg>")`;
}

export const sizeVariables = (shape: Shape): Record<string, string> => ({
  '--rows': String(shape.rows),
  '--columns': String(shape.columns),
  '--silhouette': shape.holes.length > 0 ? silhouette(shape) : '',
});

export const panelAttributes = ({ board, isProof }: Picture): Attributes => ({
  'data-wrap': board.wrap || undefined,
  'data-holes': board.holes.length > 0 || undefined,
  'data-proof': isProof || undefined,
});

export const countOccurrences = (cells: readonly number[] | undefined, cell: number): number =>
  cells?.filter((other) => other === cell).length ?? 0;

export function lightAttributes({ board, hintCell, outlined, dots, ticks }: Picture, cell: number): Attributes {
  return {
    'data-light': cellStateOf(board, cell),
    'data-pit': (board.holes.includes(cell) && isEnclosedHole(board, cell)) || undefined,
    'data-hint': cell === hintCell || undefined,
    'data-outlined': outlined?.includes(cell) || undefined,
    'data-marked': countOccurrences(dots, cell) || undefined,
    'data-ticked': ticks?.includes(cell) || undefined,
  };
}
