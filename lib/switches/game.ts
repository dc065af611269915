import type { Attempt } from '@/lib/shared/save';
import type { Puzzle } from './puzzle';
import { type Board, isLit, pressAll } from './rules';
import { shortestSolution } from './solver';

export interface Go {
  attempt: Attempt;
  moves: readonly number[];
  /** What Redo would play, the next one last. */
  undone: readonly number[];
}

export interface Progress extends Go {
  /** What each Restart cleared away, the latest last, for Undo to bring back. */
  earlier?: readonly Go[];
  /** The count that the sender of the link took. */
  beat?: number;
}

export interface Game extends Progress {
  puzzle: Puzzle;
}

export const SAVE_HEADER = { game: 'switches', version: 1 } as const;

export const boardOf = ({ puzzle, moves }: Game): Board => pressAll(puzzle.start, moves);

export const isWon = (game: Game): boolean => isLit(boardOf(game));

export const isBegun = ({ moves, undone }: Go): boolean => moves.length + undone.length > 0;

export const canUndo = ({ moves, earlier }: Game): boolean => moves.length > 0 || earlier !== undefined;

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
