import { range } from './lists';

export interface GridSize {
  rows: number;
  columns: number;
  /** Cells that are not there. */
  holes?: readonly number[];
}

export const ARROWS = ['arrowup', 'arrowleft', 'arrowdown', 'arrowright'];

/** Where a key (`KeyboardEvent.key` in lower case) moves the focus from a cell. It steps over holes; edges stop it. */
export function moveInGrid({ rows, columns, holes = [] }: GridSize, cell: number, key: string): number {
  const cells = range(rows * columns).filter((other) => !holes.includes(other));
  const move = (from: number, direction: string): number => {
    const row = cells.filter((other) => Math.floor(other / columns) === Math.floor(from / columns));
    const column = cells.filter((other) => other % columns === from % columns);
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
export function describePosition({ columns }: Pick<GridSize, 'columns'>, cell: number): string {
  return `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
}
