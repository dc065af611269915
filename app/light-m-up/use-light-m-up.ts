import { useMachine } from '@xstate/react';
import { useEffect, useMemo } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useHydrated } from '@/components/use-store';
import { type Game, isAhead } from '@/lib/light-m-up/game';
import { formatLink, parseLink } from '@/lib/light-m-up/link';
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

  useEffect(() => {
    if (!link) return;
    let stored: Game | undefined;
    const storing = actor.subscribe(({ context: { game } }) => {
      if (!game || game === stored) return;
      storeGame(game);
      showInAddressBar(formatLink(game.puzzle));
      stored = game;
    });
    const listening = actor.on('*', ({ type }) => playSound(type, actor.getSnapshot().context.game));
    // Two tabs on one code share one attempt, or the second could win in a row with what the first found out.
    const catchUp = (): void => {
      const saved = stored && savedGame(stored.puzzle);
      if (!stored || !saved || !isAhead(saved, stored)) return;
      stored = saved;
      actor.send({ type: 'START', game: saved });
    };
    window.addEventListener('storage', catchUp);
    if (link.ok) {
      const game = (link.value ? savedGame(link.value) : unfinishedGame()) ?? freshGame(link.value);
      actor.send({ type: 'START', game });
    }
    return () => {
      storing.unsubscribe();
      listening.unsubscribe();
      window.removeEventListener('storage', catchUp);
    };
  }, [actor, link]);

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
