import { type Board, pressAll } from './rules';
import { shortestSolution } from './solver';

export interface ReviewedPress {
  cell: number;
  /** The board that the press was made on, and a shortest solution of it. */
  board: Board;
  solution: number[];
  /** The press brought the goal one nearer. */
  useful: boolean;
}

export function reviewGame(start: Board, moves: readonly number[]): ReviewedPress[] {
  let board = start;
  let solution = shortestSolution(start) ?? [];
  return moves.map((cell) => {
    const before = { board, solution };
    board = pressAll(board, [cell]);
    // What is left of a shortest solution is still one. Keeping it stops the dots from jumping between equals.
    const place = solution.indexOf(cell);
    solution = place < 0 ? (shortestSolution(board) ?? []) : solution.filter((_, index) => index !== place);
    return { cell, ...before, useful: solution.length < before.solution.length };
  });
}
