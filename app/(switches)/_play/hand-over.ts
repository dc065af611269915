// What the first-paint script and the page have in common.
import type { BoardView } from '@/app/(switches)/_board/view';
import { lastPlayed } from '@/lib/platform/game-store';
import type { Arrived, Seat } from '@/lib/platform/seat';
import { HOME } from '@/lib/shared/routes';
import { switches } from '@/lib/switches/definition';
import type { Game } from '@/lib/switches/game';

/** What `/` resumes when it has no link. */
export const lastGame = (): Game | undefined =>
  `/${location.search}`.startsWith(HOME) ? undefined : lastPlayed(switches);

/** What the script leaves for the page. It is bundled apart, so each of its modules has a state of its own. */
export interface FirstPaint {
  /** The script runs in the head. The page calls this once the place for the board has been parsed. */
  draw: () => void;
  /** Absent if there was no game to open. */
  view?: BoardView;
  seat: Seat<Game>;
  /** Kept up to date with each press. */
  arrived: Arrived<Game>;
  /** What the browser would not store, by key. */
  unsaved: ReadonlyMap<string, string>;
  notices: () => string[];
}

declare global {
  interface Window {
    firstPaint?: FirstPaint;
  }
}
