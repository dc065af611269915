// What the first-paint script and the page have in common.
import type { BoardData, BoardView } from '@/app/(switches)/_board/view';
import { lastPlayed } from '@/lib/platform/game-store';
import type { OpenedAddress, SaveHandle } from '@/lib/platform/save-handle';
import { HOME } from '@/lib/shared/routes';
import { switches } from '@/lib/switches/definition';
import { boardOf, type Game, pencilMarks } from '@/lib/switches/game';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { affectedCells, isLit, netPresses } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';

/** What `/` resumes when it has no link. */
export const gameToResume = (): Game | undefined =>
  `/${location.search}`.startsWith(HOME) ? undefined : lastPlayed(switches);

export const FIRST_LEVEL = levelPuzzle(1);

/** A newcomer's home: the first level, with its one press beckoning. */
export function welcomeBoard(onPress: (cell: number) => void): BoardData {
  return {
    board: FIRST_LEVEL.start,
    hintCell: shortestSolution(FIRST_LEVEL.start)?.[0],
    affectedCells: affectedCells,
    onPress,
  };
}

export function boardInPlay(game: Game, hasMarks: boolean): BoardData {
  const board = boardOf(game);
  return {
    board,
    affectedCells: isLit(board) ? undefined : affectedCells,
    marks: pencilMarks(game),
    pressed: hasMarks ? netPresses(game.puzzle.start, game.moves) : undefined,
  };
}

/** What the script leaves for the page. It is bundled apart, so each of its modules has a state of its own. */
export interface FirstPaint {
  /** The script runs in the head. The page calls this once the place for the board has been parsed. */
  draw: () => void;
  /** Absent if there was no board to show. */
  view?: BoardView;
  seat: SaveHandle<Game>;
  /** Kept up to date with each press. */
  arrived: OpenedAddress<Game>;
  /** What the browser would not store, by key. */
  unsavedWrites: ReadonlyMap<string, string>;
  notices: () => string[];
}

declare global {
  interface Window {
    firstPaint?: FirstPaint;
  }
}
