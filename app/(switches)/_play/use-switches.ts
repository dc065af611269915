import { useMachine } from '@xstate/react';
import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import type { SnapshotFrom } from 'xstate';
import { playSignal } from '@/app/(switches)/_board/sounds';
import { useStore } from '@/components/hooks';
import { type Occasion, occasionOfGame } from '@/components/tips';
import { type EarlyGame, type GameController, startEvent, useGame } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { randomText } from '@/lib/platform/attempts';
import { hasSaves, lastPlayed, unfinishedGames } from '@/lib/platform/game-store';
import { storageRevision, writeLocal } from '@/lib/platform/local';
import { marksOn } from '@/lib/platform/preferences';
import { readAllRecords } from '@/lib/platform/results';
import { notifyOnce } from '@/lib/platform/store';
import { readForTab, writeForTab } from '@/lib/platform/tab-storage';
import { createRandom } from '@/lib/shared/random';
import { classicName, CLASSICS } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import type { Game } from '@/lib/switches/game';
import type { SwitchesLink } from '@/lib/switches/link';
import { randomClassic } from '@/lib/switches/puzzle';
import { requirePar } from '@/lib/switches/solver';
import { switchesMachine } from '@/machines/switches';
import { gameToResume } from './hand-over';

export type Snapshot = SnapshotFrom<typeof switchesMachine>;

export interface SwitchesController extends GameController<typeof switchesMachine, Game> {
  snapshot: Snapshot;
  link?: SwitchesLink;
  /** Whether the Marks tool is on. */
  hasMarks: boolean;
  /** Starts one of the classic boards, at random. */
  newGame: () => void;
}

export const usePar = ({ puzzle }: Game): number => useMemo(() => requirePar(puzzle.start), [puzzle]);

/** A Restart is not a new occasion for a tip, because somebody who keeps restarting still needs it. */
export const occasionOf = ({ earlier, attempt, moves }: Game): Occasion =>
  occasionOfGame(earlier?.[0].attempt ?? attempt, moves);

const classicOf = (game: Game | undefined): string | undefined => game && classicName(game.puzzle.start);

export function useSwitches(): SwitchesController {
  const [snapshot, , actor] = useMachine(switchesMachine);
  const controller = useGame(actor, switches, {
    loadEvent: startEvent,
    whenReady: takeOverFromFirstPaint,
    gameToResume,
    onSignal(signal) {
      playSignal(signal);
      // Otherwise the address would still hold the aborted game's link, and a reload would open that game again.
      if (signal.type === 'dropped') showInAddressBar('');
    },
  });

  // A game that has only been opened is not saved, so remember it here. Otherwise New game could choose the same
  // pattern again.
  const classic = classicOf(snapshot.context.game);
  useEffect(() => {
    if (classic) writeForTab('classic', classic);
  }, [classic]);

  // A lesson's Back to game leads here, even if the game has had no press yet.
  const { game } = snapshot.context;
  const query = game && switches.formatLink(game.puzzle, game.beat);
  useEffect(() => {
    if (query) writeForTab('game', query);
  }, [query]);

  return {
    ...controller,
    snapshot,
    hasMarks: useStore(marksOn),
    newGame() {
      const last = readForTab('classic') ?? classicOf(lastPlayed(switches));
      const unfinished = [...CLASSICS.keys()].filter((name) => unfinishedGames(switches, `board=${name}`).length > 0);
      controller.switchTo(randomClassic(createRandom(randomText()), last, unfinished));
    },
  };
}

/**
 * Whether home should greet a new player or a returning one. It is undefined while home is not showing. Anybody with a
 * save is known to be returning at once. An import can bring results and no saves, and those take a moment to read.
 */
export function useVisitor(isHome: boolean): 'new' | 'returning' | undefined {
  const revision = useStore(storageRevision);
  const [hasResults, setHasResults] = useState(false);
  // Another tab's save can show in the storage before its event arrives. If the storage were read directly, a render
  // that React then throws away could see the save, and the screen would miss it. Reading it as an external store
  // prevents that.
  const seemsNew = useSyncExternalStore(
    storageRevision.subscribe,
    () => isHome && !hasSaves(),
    () => false,
  );
  useEffect(() => {
    if (!seemsNew) return;
    readAllRecords().then(
      ({ length }) => setHasResults(length > 0),
      () => undefined,
    );
  }, [seemsNew, revision]);
  if (!isHome) return undefined;
  return seemsNew && !hasResults ? 'new' : 'returning';
}

/**
 * Loads the machine with the game that the inline script in `first-paint.ts` has been playing, if there is one.
 * `flushSync` renders it in the same task, so that no press can go to the script after the machine has taken its game.
 * React does not allow `flushSync` inside an effect, which is why this waits for a timer.
 */
function takeOverFromFirstPaint(open: (early?: EarlyGame<Game>) => void): () => void {
  const timer = setTimeout(() => {
    const { firstPaint } = window;
    firstPaint?.unsavedWrites.forEach((text, key) => writeLocal(key, text));
    firstPaint?.notices().forEach(notifyOnce);
    flushSync(() => open(firstPaint));
    delete window.firstPaint;
  });
  return () => clearTimeout(timer);
}
