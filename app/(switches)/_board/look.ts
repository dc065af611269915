// The attributes and CSS variables that `board.css` styles a board by. The interactive board and the still pictures
// both get them from here, so that they look the same.
import { positionOf } from '@/lib/shared/grid';
import { type Board, canPress, cellStateOf, hasDials, type Shape } from '@/lib/switches/rules';
import { heightOf, isEnclosedHole, silhouette, wireMap } from './geometry';

/** A board, and the marks to draw on it. */
export interface Picture {
  board: Board;
  hintCell?: number;
  /** Cells to draw a dashed line round. */
  outlined?: readonly number[];
  /** Cells to put a dot on. The dot of a cell that is listed more than once shows how often. */
  dots?: readonly number[];
  /** Cells to put a tick on, because the player has pressed their dots. */
  ticks?: readonly number[];
  /** Whether `dots` are the lights that prove the board impossible. They are then drawn as diamonds, not dots. */
  isProof?: boolean;
}

export type Attributes = Record<string, string | number | true | undefined>;

const isCutOut = ({ holes, rowLengths }: Shape): boolean => holes.length > 0 || rowLengths !== undefined;

export const sizeVariables = (shape: Shape): Record<string, string> => ({
  '--rows': String(shape.rows),
  '--columns': String(shape.columns),
  '--height': String(heightOf(shape)),
  '--states': String(shape.states),
  '--silhouette': isCutOut(shape) ? silhouette(shape) : '',
});

export const panelAttributes = ({ board, isProof }: Picture): Attributes => ({
  'data-wrap': board.wrap || undefined,
  'data-cut-out': isCutOut(board) || undefined,
  'data-honeycomb': board.rowLengths !== undefined || undefined,
  'data-dials': hasDials(board) || undefined,
  'data-wired': board.wires !== undefined || undefined,
  'data-single-row': board.rows === 1 || undefined,
  'data-proof': isProof || undefined,
});

/** The classes of the elements inside each light, which `faces.css` styles. An ordinary light has none. */
export const partsOfLight = (shape: Shape): string[] => [
  ...(hasDials(shape) ? ['dial', 'press-count'] : []),
  ...(shape.wires ? ['wire-map'] : []),
];

export function lightVariables(board: Board, cell: number): Record<string, string | number> {
  return {
    ...(board.rowLengths && { '--half-column': 2 * positionOf(board, cell).fromLeft + 1 }),
    ...(hasDials(board) && { '--value': board.lights[cell] }),
    ...(board.wires && canPress(board, cell) && { '--wire-map': wireMap(board, cell) }),
  };
}

export const countOccurrences = (cells: readonly number[] | undefined, cell: number): number =>
  cells?.filter((other) => other === cell).length ?? 0;

export function lightAttributes({ board, hintCell, outlined, dots, ticks }: Picture, cell: number): Attributes {
  return {
    'data-light': cellStateOf(board, cell),
    'data-pit': (board.holes.includes(cell) && isEnclosedHole(board, cell)) || undefined,
    'data-unwired': (board.wires && !canPress(board, cell)) || undefined,
    'data-hint': cell === hintCell || undefined,
    'data-outlined': outlined?.includes(cell) || undefined,
    'data-marked': countOccurrences(dots, cell) || undefined,
    'data-ticked': ticks?.includes(cell) || undefined,
  };
}
