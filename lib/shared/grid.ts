export interface GridSize {
  rows: number;
  columns: number;
}

/** Where a key (`KeyboardEvent.key` in lower case) moves the focus from a cell. Edges stop it. */
export function moveInGrid({ rows, columns }: GridSize, cell: number, key: string): number {
  const column = cell % columns;
  const moves: Record<string, number> = {
    arrowup: cell >= columns ? -columns : 0,
    arrowdown: cell < (rows - 1) * columns ? columns : 0,
    arrowleft: column > 0 ? -1 : 0,
    arrowright: column < columns - 1 ? 1 : 0,
    home: -column,
    end: columns - 1 - column,
  };
  return cell + (moves[key] ?? 0);
}

/** Counted from 1, as players do. */
export function describePlace({ columns }: Pick<GridSize, 'columns'>, cell: number): string {
  return `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
}
