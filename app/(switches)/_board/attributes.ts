import { describeCell, describeLight } from '@/lib/switches/describe';
import type { Board, Shape } from '@/lib/switches/rules';

// Shared with the first-paint script, so that its board and React's cannot differ.

export const sizeVariables = ({ rows, columns }: Shape): Record<string, string> => ({
  '--rows': String(rows),
  '--columns': String(columns),
});

export function lightAttributes(board: Board, cell: number): Record<string, string> {
  return {
    'data-value': String(board.lights[cell]),
    'data-light': describeLight(board, board.lights[cell]),
    'aria-label': describeCell(board, cell),
  };
}
