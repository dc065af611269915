// What the style sheet draws a board by, live or in a picture.
import { range } from '@/lib/shared/lists';
import { type Board, cellCount, cellStateOf, type Shape } from '@/lib/switches/rules';

export interface Picture {
  board: Board;
  hintCell?: number;
  /** Cells to draw a dashed line round. */
  outlined?: readonly number[];
  /** Cells to put a dot on. One listed twice gets a 2. */
  marks?: readonly number[];
  /** Cells whose dots have been pressed. */
  ticks?: readonly number[];
  /** The marks are a proof's diamonds, and not presses. */
  isProof?: boolean;
}

export type Attributes = Record<string, string | number | true | undefined>;

/** A hole with lights on all four sides. Cut right through, it would show a pale page and pass for a lit light. */
function isEnclosedHole({ rows, columns, holes }: Shape, cell: number): boolean {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const across = range(columns).map((other) => row * columns + other);
  const down = range(rows).map((other) => other * columns + column);
  const ways = [across.slice(0, column), across.slice(column + 1), down.slice(0, row), down.slice(row + 1)];
  return ways.every((way) => way.some((other) => !holes.includes(other)));
}

/** The panel of a board with holes follows its lights, so that a heart looks like one. */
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

export const timesIn = (cells: readonly number[] | undefined, cell: number): number =>
  cells?.filter((other) => other === cell).length ?? 0;

export function lightAttributes({ board, hintCell, outlined, marks, ticks }: Picture, cell: number): Attributes {
  return {
    'data-light': cellStateOf(board, cell),
    'data-pit': (board.holes.includes(cell) && isEnclosedHole(board, cell)) || undefined,
    'data-hint': cell === hintCell || undefined,
    'data-outlined': outlined?.includes(cell) || undefined,
    'data-marked': timesIn(marks, cell) || undefined,
    'data-ticked': ticks?.includes(cell) || undefined,
  };
}
