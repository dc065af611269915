import { type Message, msg } from './messages';

import { range, sum } from './lists';

export interface GridSize {
  rows: number;
  columns: number;
  /** Cells that are not there. */
  holes?: readonly number[];
  /** The number of cells in each row, if the rows differ. They are then centred, and `columns` is the longest. */
  rowLengths?: readonly number[];
}

export const cellCount = ({ rows, columns, rowLengths }: GridSize): number =>
  rowLengths ? sum(rowLengths) : rows * columns;

export const rowLengthsOf = ({ rows, columns, rowLengths }: GridSize): readonly number[] =>
  rowLengths ?? Array<number>(rows).fill(columns);

/** Splits a list that has an item for each cell into the rows of the grid. */
export function splitByRow<T>(size: GridSize, items: readonly T[]): T[][] {
  const rest = [...items];
  return rowLengthsOf(size).map((length) => rest.splice(0, length));
}

export interface Position {
  row: number;
  /** The cell's place in its own row. */
  column: number;
  /** How many cells' widths it lies from the left edge. In a centred row, this is more than `column`. */
  fromLeft: number;
}

/** Everything is counted from 0. */
export function positionOf({ columns, rowLengths }: Omit<GridSize, 'rows'>, cell: number): Position {
  if (!rowLengths) return { row: Math.floor(cell / columns), column: cell % columns, fromLeft: cell % columns };
  let [row, column] = [0, cell];
  while (column >= rowLengths[row]) column -= rowLengths[row++];
  return { row, column, fromLeft: column + (columns - rowLengths[row]) / 2 };
}

/** Returns undefined if the grid has no such cell. */
export function cellAt(size: GridSize, { row, column }: Omit<Position, 'fromLeft'>): number | undefined {
  const lengths = rowLengthsOf(size);
  return column >= 0 && column < lengths[row] ? sum(lengths.slice(0, row)) + column : undefined;
}

export const ARROWS = ['arrowup', 'arrowleft', 'arrowdown', 'arrowright'];

/** Where a key (`KeyboardEvent.key` in lower case) moves the focus from a cell. It steps over holes; edges stop it. */
export function moveInGrid(size: GridSize, cell: number, key: string): number {
  const { holes = [] } = size;
  const cells = range(cellCount(size)).filter((other) => !holes.includes(other));
  const rowOf = (other: number): number => positionOf(size, other).row;
  // Where rows are offset by half a cell, rounding down makes a column that zigzags.
  const columnOf = (other: number): number => Math.floor(positionOf(size, other).fromLeft);
  const move = (from: number, direction: string): number => {
    const row = cells.filter((other) => rowOf(other) === rowOf(from));
    const column = cells.filter((other) => columnOf(other) === columnOf(from));
    const moves: Record<string, number | undefined> = {
      arrowup: column[column.indexOf(from) - 1],
      arrowdown: column[column.indexOf(from) + 1],
      arrowleft: row[row.indexOf(from) - 1],
      arrowright: row[row.indexOf(from) + 1],
      home: row[0],
      end: row.at(-1),
    };
    return moves[direction] ?? from;
  };
  const target = move(cell, key);
  const sideways = { arrowleft: -1, arrowright: 1 }[key];
  if (target !== cell || !sideways || holes.length === 0) return target;

  // The focus is at the end of a row. Holes can leave cells that no arrow leads to, as on a chequerboard. If this board
  // has any, Left and Right go on into the next row, so that the keyboard can still get to every cell.
  const reached = new Set([cell]);
  for (const from of reached) for (const arrow of ARROWS) reached.add(move(from, arrow));
  return reached.size < cells.length ? (cells[cells.indexOf(cell) + sideways] ?? cell) : cell;
}

/** Gives words such as "row 2, column 3". They count from 1, as players do. */
export function describePosition(size: Omit<GridSize, 'rows'>, cell: number): Message {
  const { row, column } = positionOf(size, cell);
  return msg('row {row}, column {column}', { row: row + 1, column: column + 1 });
}
