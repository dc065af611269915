import type { Attempt } from '@/lib/shared/attempt';
import type { Puzzle } from './puzzle';
import { type Board, isLit, pressAll } from './rules';

export interface Progress {
  attempt: Attempt;
  moves: readonly number[];
  /** What Redo would play, the next one last. */
  undone: readonly number[];
  /** The count that the sender of the link took. */
  beat?: number;
}

export interface Game extends Progress {
  puzzle: Puzzle;
}

export const SAVE_HEADER = { game: 'switches', version: 1 } as const;

export const boardOf = ({ puzzle, moves }: Game): Board => pressAll(puzzle.start, moves);

export const isWon = (game: Game): boolean => isLit(boardOf(game));

/** What a save holds. The puzzle is in its key. */
export const progressOf = ({ attempt, moves, undone, beat }: Game): Progress => ({ attempt, moves, undone, beat });
