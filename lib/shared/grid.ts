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
  const move = (from: number, way: string): number => {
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
    return moves[way] ?? from;
  };
  const onward = { arrowleft: -1, arrowright: 1 }[key];
  if (!onward || move(cell, key) !== cell || holes.length === 0) return move(cell, key);

  // Holes can leave cells that no arrow leads to, as on a chequerboard. There, one row runs on into the next.
  const reached = new Set([cell]);
  for (const from of reached) for (const arrow of ARROWS) reached.add(move(from, arrow));
  return reached.size < cells.length ? (cells[cells.indexOf(cell) + onward] ?? cell) : cell;
}

/** Counted from 1, as players do. */
export function describePosition({ columns }: Pick<GridSize, 'columns'>, cell: number): string {
  return `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
}
