import { useMachine } from '@xstate/react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import type { SnapshotFrom } from 'xstate';
import { playSignal } from '@/app/(switches)/_board/sounds';
import { useStore } from '@/components/hooks';
import { type EarlyGame, type GameController, useGame } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { randomText } from '@/lib/platform/attempts';
import { hasSaves, lastPlayed, unfinishedGames } from '@/lib/platform/game-store';
import { readForTab, storageRevision, writeForTab, writeLocal } from '@/lib/platform/local';
import { marksOn } from '@/lib/platform/preferences';
import { readAllRecords } from '@/lib/platform/results';
import { notifyOnce } from '@/lib/platform/store';
import { createRandom } from '@/lib/shared/random';
import { classicName, CLASSICS } from '@/lib/switches/board-link';
import { switches } from '@/lib/switches/definition';
import type { Game } from '@/lib/switches/game';
import type { SwitchesLink } from '@/lib/switches/link';
import { randomClassic } from '@/lib/switches/puzzle';
import { switchesMachine } from '@/machines/switches';
import { gameToResume } from './hand-over';

export type Snapshot = SnapshotFrom<typeof switchesMachine>;

export interface SwitchesController extends GameController<typeof switchesMachine, Game> {
  snapshot: Snapshot;
  link?: SwitchesLink;
  hasMarks: boolean;
  newGame: () => void;
}

const classicOf = (game: Game | undefined): string | undefined => game && classicName(game.puzzle.start);

export function useSwitches(): SwitchesController {
  const [snapshot, , actor] = useMachine(switchesMachine);
  const controller = useGame(actor, switches, {
    whenReady: handOver,
    gameToResume: gameToResume,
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

/** Who is at home, if anybody. Saves tell at once; results without any, as an import can leave, take a moment. */
export function useVisitor(isHome: boolean): 'new' | 'back' | undefined {
  const revision = useStore(storageRevision);
  const [hasResults, setHasResults] = useState(false);
  // Through React, since another tab's save can be seen before its event, in a render that is then thrown away.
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
  return seemsNew && !hasResults ? 'new' : 'back';
}

/** Starts the machine and renders it in one step, so that no press falls between the first-paint script and the page. */
function handOver(start: (begun?: EarlyGame<Game>) => void): () => void {
  const timer = setTimeout(() => {
    const early = window.firstPaint;
    early?.unsavedWrites.forEach((text, key) => writeLocal(key, text));
    early?.notices().forEach(notifyOnce);
    flushSync(() => start(early));
    delete window.firstPaint;
  });
  return () => clearTimeout(timer);
}
