// The inline script in `first-paint.ts` draws the game first, and hands it over to the page once React has loaded. Both
// use the functions here, so that they choose the same game and draw the same board, and the player sees no change.
import type { BoardData, BoardView } from '@/app/(switches)/_board/view';
import { lastPlayed } from '@/lib/platform/game-store';
import type { OpenedAddress, SaveHandle } from '@/lib/platform/save-handle';
import type { Message } from '@/lib/shared/messages';
import { HOME } from '@/lib/shared/routes';
import type { StorageKey } from '@/lib/shared/storage-keys';
import { switches } from '@/lib/switches/definition';
import { boardOf, type Game, goForParDots } from '@/lib/switches/game';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { affectedCells, isLit, netPresses } from '@/lib/switches/rules';
import { requireSolution } from '@/lib/switches/solver';

/** Without a link, `/` resumes the game that was played last, if it is unfinished. `/?home` always shows home. */
export function gameToResume(): Game | undefined {
  const asksForHome = `/${location.search}`.startsWith(HOME);
  return asksForHome ? undefined : lastPlayed(switches);
}

export const FIRST_LEVEL = levelPuzzle(1);

/** The board on a newcomer's home. It is the first level, with a dot on the one light that wins it. */
export function newcomerBoard(onPress: (cell: number) => void): BoardData {
  const [winningCell] = requireSolution(FIRST_LEVEL.start);
  return { board: FIRST_LEVEL.start, hintCell: winningCell, affectedCells, onPress };
}

export function boardInPlay(game: Game, hasMarks: boolean): BoardData {
  const board = boardOf(game);
  if (isLit(board)) return { board };
  return {
    board,
    affectedCells,
    // Go for par puts a large dot on each light that is still to press. The Marks tool puts a small one on each light
    // that has been pressed.
    dots: goForParDots(game),
    pressed: hasMarks ? netPresses(game.puzzle.start, game.moves) : undefined,
  };
}

/**
 * What the inline script leaves in `window.firstPaint` for the page. The script is a separate bundle with its own copy
 * of every module, so anything that those copies hold in memory has to be passed on here.
 */
export interface FirstPaint {
  /** The script runs in the head, before the board's element exists. The HTML calls this once it has been parsed. */
  draw: () => void;
  /** The board, if the script has mounted one. */
  view?: BoardView;
  handle: SaveHandle<Game>;
  /** The link and the game, which is replaced after each press. */
  address: OpenedAddress<Game>;
  /** What the browser refused to store. */
  unsavedWrites: ReadonlyMap<StorageKey, string>;
  /** The messages for the player, which the script has no way to show. */
  notices: () => Message[];
}

declare global {
  interface Window {
    firstPaint?: FirstPaint;
  }
}
