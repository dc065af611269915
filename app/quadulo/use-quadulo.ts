import { useMachine } from '@xstate/react';
import { useEffect, useMemo, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useHydrated } from '@/components/hooks';
import { useGameChanges, useSignals } from '@/components/use-machine-events';
import { showInAddressBar } from '@/lib/platform/address';
import { isHelpedElsewhere, markHelped } from '@/lib/platform/attempts';
import type { Game } from '@/lib/quadulo/game';
import { formatLink, type Link, parseLink } from '@/lib/quadulo/link';
import { type QuaduloEvent, quaduloMachine } from '@/machines/quadulo';
import { forgetIfUnplayed, gameFrom, randomGame, storeGame, unfinishedGame } from './games';
import { playSignal } from './sounds';

export type Snapshot = SnapshotFrom<typeof quaduloMachine>;
export type Send = (event: QuaduloEvent) => void;

interface Quadulo {
  snapshot: Snapshot;
  send: Send;
  /** The link that the page was opened by, until the player moves on and its faults stop mattering. */
  link: Link | undefined;
}

function gameFor(link: Link): Game | undefined {
  if (link.kind === 'refused') return undefined;
  if (link.kind === 'none') return unfinishedGame() ?? randomGame();
  const game = gameFrom(link.start);
  return { ...game, beat: link.beat ?? game.beat };
}

/** Runs the machine, joined to the link, the saves, the address bar and the sound. */
export function useQuadulo(): Quadulo {
  const [snapshot, send, actor] = useMachine(quaduloMachine);
  const [movedOn, setMovedOn] = useState(false);
  const hydrated = useHydrated();
  const link = useMemo(() => (hydrated ? parseLink(location.search) : undefined), [hydrated]);

  useGameChanges(actor, (game, before) => {
    if (!game) return;
    if (before && before.start !== game.start) forgetIfUnplayed(before);
    storeGame(game);
    showInAddressBar(formatLink(game.start, game.beat));
  });
  useSignals(actor, (signal) => {
    playSignal(signal);
    const { game } = actor.getSnapshot().context;
    if (signal.type === 'helped' && game) markHelped('quadulo', formatLink(game.start));
  });
  useEffect(() => {
    const game = link && gameFor(link);
    if (game) actor.send({ type: 'START', game });
  }, [actor, link]);

  return {
    snapshot,
    link: movedOn ? undefined : link,
    send(event) {
      const { game } = snapshot.context;
      if (game && isHelpedElsewhere('quadulo', formatLink(game.start), game.attempt)) {
        send({ type: 'HELPED_ELSEWHERE' });
      }
      send(event);
      setMovedOn(true);
    },
  };
}
