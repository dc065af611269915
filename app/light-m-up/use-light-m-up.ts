import { useMachine } from '@xstate/react';
import { useEffect, useMemo, useRef } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useHydrated } from '@/components/hooks';
import { useGameChanges, useSignals } from '@/components/use-machine-events';
import { formatLink, parseLink } from '@/lib/light-m-up/definition';
import { type Game, isAhead } from '@/lib/light-m-up/game';
import { showInAddressBar } from '@/lib/platform/address';
import { type LightMUpEvent, lightMUpMachine } from '@/machines/light-m-up';
import { discardGame, freshGame, savedGame, storeGame, unfinishedGame } from './games';
import { playSound } from './sounds';

export type Snapshot = SnapshotFrom<typeof lightMUpMachine>;
export type Send = (event: LightMUpEvent) => void;

interface LightMUp {
  snapshot: Snapshot;
  send: Send;
  /** Why the link could not be played, until the player has moved on. */
  problem?: string;
  /** Leaves the current game, which is a loss after a guess. */
  newGame: () => void;
}

/** Runs the machine, joined to the link, the saves, the address bar and the sound. */
export function useLightMUp(): LightMUp {
  const [snapshot, send, actor] = useMachine(lightMUpMachine);
  const hydrated = useHydrated();
  const link = useMemo(() => (hydrated ? parseLink(location.search) : undefined), [hydrated]);
  const copied = useRef<Game>(undefined);

  useGameChanges(actor, (game) => {
    // What was copied from another tab is saved already, and that tab may have moved on again.
    if (!game || game === copied.current) return;
    storeGame(game);
    showInAddressBar(formatLink(game.puzzle));
  });
  useSignals(actor, ({ type }) => playSound(type, actor.getSnapshot().context.game));
  useEffect(() => {
    if (!link?.ok) return;
    const game = (link.value ? savedGame(link.value) : unfinishedGame()) ?? freshGame(link.value);
    actor.send({ type: 'START', game });
  }, [actor, link]);
  useEffect(() => {
    // Two tabs on one code share one attempt, or the second could win in a row with what the first found out.
    const catchUp = (): void => {
      const { game } = actor.getSnapshot().context;
      const saved = game && savedGame(game.puzzle);
      if (!game || !saved || !isAhead(saved, game)) return;
      copied.current = saved;
      actor.send({ type: 'START', game: saved });
    };
    window.addEventListener('storage', catchUp);
    return () => window.removeEventListener('storage', catchUp);
  }, [actor]);

  return {
    snapshot,
    send,
    problem: link && !link.ok && snapshot.matches('waiting') ? link.error : undefined,
    newGame() {
      const { game } = actor.getSnapshot().context;
      // An unplayed code must not push a played one out of the saves.
      if (game?.guesses.length === 0) discardGame(game);
      send({ type: 'GIVE_UP' });
      send({ type: 'START', game: freshGame() });
    },
  };
}
