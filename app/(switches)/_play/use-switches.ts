import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import type { SnapshotFrom } from 'xstate';
import { playSignal } from '@/app/(switches)/_board/sounds';
import { type Table, useGame } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { randomText } from '@/lib/platform/attempts';
import { lastPlayed, unfinishedGames } from '@/lib/platform/game-store';
import { readForTab, writeForTab } from '@/lib/platform/local';
import { writeSave } from '@/lib/platform/saves';
import { createRandom } from '@/lib/shared/random';
import { HOME } from '@/lib/shared/routes';
import { classicName, CLASSICS } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import { type Game, type Progress, SAVE_HEADER } from '@/lib/switches/game';
import type { SwitchesLink } from '@/lib/switches/link';
import { dealClassic } from '@/lib/switches/puzzle';
import { switchesMachine } from '@/machines/switches';

export type Snapshot = SnapshotFrom<typeof switchesMachine>;

export interface Switches extends Table<typeof switchesMachine, Game> {
  snapshot: Snapshot;
  link?: SwitchesLink;
  newGame: () => void;
}

const classicOf = (game: Game | undefined): string | undefined => game && classicName(game.puzzle.start);

export function useSwitches(): Switches {
  const [snapshot, , actor] = useMachine(switchesMachine);
  const table = useGame(actor, switches, {
    whenReady: handOver,
    resume: () => (`/${location.search}`.startsWith(HOME) ? undefined : lastPlayed(switches)),
    onSignal(signal) {
      playSignal(signal);
      if (signal.type === 'dropped') showInAddressBar('');
    },
  });

  // A deal leaves no save to be known by.
  const classic = classicOf(snapshot.context.game);
  useEffect(() => {
    if (classic) writeForTab('classic', classic);
  }, [classic]);

  return {
    ...table,
    snapshot,
    newGame() {
      const last = readForTab('classic') ?? classicOf(lastPlayed(switches));
      const unfinished = [...CLASSICS.keys()].filter((name) => unfinishedGames(switches, `board=${name}`).length > 0);
      table.play(dealClassic(createRandom(randomText()), last, unfinished));
    },
  };
}

/** What the first-paint script leaves on `window` when it has drawn a board. */
export interface FirstPaint {
  /** What its presses are saved under. */
  name: string;
  /** Set while the browser will not store them. */
  unsaved?: Progress;
  cells: HTMLElement[];
  /** A finger, mouse button or key is down on the board. */
  held?: boolean;
}

declare global {
  interface Window {
    firstPaint?: FirstPaint;
  }
}

/**
 * Runs `start` and renders its result in one step, so that no press falls between the two boards, and moves the
 * focus across. A press that is under way is let finish first: its button must outlive it, or no click is sent.
 */
function handOver(start: () => void): () => void {
  let timer = setTimeout(function attempt() {
    const early = window.firstPaint;
    if (early?.held) {
      timer = setTimeout(attempt, 30);
      return;
    }
    const focused = early?.cells.findIndex((cell) => cell === document.activeElement) ?? -1;
    delete window.firstPaint;
    if (early?.unsaved) writeSave(SAVE_HEADER, early.name, early.unsaved);
    flushSync(start);
    document.querySelectorAll<HTMLElement>('[data-cell]')[focused]?.focus();
  });
  return () => clearTimeout(timer);
}
