import type { GridSize } from '@/lib/shared/grid';

export const MIN_SIDE = 3;
export const MAX_SIDE = 9;

/** Everything about a board but its lights. */
export interface Shape extends GridSize {
  /** Opposite edges are neighbours. */
  wrap: boolean;
  states: 2 | 3;
}

export interface Board extends Shape {
  /** In reading order, from 0 (dark) up to `states - 1` (lit). */
  lights: readonly number[];
}

export const PLAIN: Shape = { rows: 5, columns: 5, wrap: false, states: 2 };

export const cellCount = ({ rows, columns }: GridSize): number => rows * columns;

export const isCell = (size: GridSize, cell: number): boolean =>
  Number.isInteger(cell) && cell >= 0 && cell < cellCount(size);

export function filledBoard({ rows, columns, wrap, states }: Shape, light: number): Board {
  return { rows, columns, wrap, states, lights: Array<number>(rows * columns).fill(light) };
}

export const litBoard = (shape: Shape): Board => filledBoard(shape, shape.states - 1);

export const isLit = ({ lights, states }: Board): boolean => lights.every((light) => light === states - 1);

/** The cell and its neighbours. A side of three or more keeps them distinct when the edges wrap. */
export function reachOf({ rows, columns, wrap }: Shape, cell: number): number[] {
  const row = Math.floor(cell / columns);
  const column = cell % columns;
  return [
    [row, column],
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ]
    .filter(([r, c]) => wrap || (r >= 0 && r < rows && c >= 0 && c < columns))
    .map(([r, c]) => ((r + rows) % rows) * columns + ((c + columns) % columns));
}

export function pressAll(board: Board, cells: readonly number[]): Board {
  const lights = [...board.lights];
  for (const cell of cells) {
    for (const reached of reachOf(board, cell)) lights[reached] = (lights[reached] + 1) % board.states;
  }
  return { ...board, lights };
}

/** Pressing a cell `states` times changes nothing, so one fewer undoes a press. */
const undoing = ({ states }: Shape, cells: readonly number[]): readonly number[] =>
  states === 2 ? cells : [...cells, ...cells];

/** The board that these presses light. */
export const boardSolvedBy = (shape: Shape, cells: readonly number[]): Board =>
  pressAll(litBoard(shape), undoing(shape, cells));

/** Lists each cell as many times as its count. */
export function cellsOf(counts: Iterable<number>): number[] {
  return [...counts].flatMap((count, cell) => Array<number>(count).fill(cell));
}

/** What these presses come to once full rounds of a switch have cancelled, in reading order. */
export function netPresses(shape: Shape, presses: readonly number[]): number[] {
  const counts = Array<number>(cellCount(shape)).fill(0);
  for (const cell of presses) counts[cell] = (counts[cell] + 1) % shape.states;
  return cellsOf(counts);
}

/** What is still to press of a plan. A press that was not in it has to be taken back. */
export const restOf = (shape: Shape, plan: readonly number[], moves: readonly number[]): number[] =>
  netPresses(shape, [...plan, ...undoing(shape, moves)]);

export function starsFor(presses: number, par: number): 1 | 2 | 3 {
  if (presses <= par) return 3;
  return presses <= par + 4 ? 2 : 1;
}
