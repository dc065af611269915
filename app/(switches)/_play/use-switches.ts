import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { playSignal } from '@/app/(switches)/_board/sounds';
import { useGameChanges, useSignals } from '@/components/use-machine-events';
import { showInAddressBar } from '@/lib/platform/address';
import { isHelpedElsewhere, markHelped, today } from '@/lib/platform/attempts';
import { discardSave } from '@/lib/platform/saves';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { switchesSave } from '@/lib/switches/definition';
import type { Game, Progress } from '@/lib/switches/game';
import { formatLink, type Link, parseLink } from '@/lib/switches/link';
import { formatPuzzleQuery } from '@/lib/switches/puzzle';
import { type SwitchesEvent, switchesMachine } from '@/machines/switches';
import { freshGame, ifUnfinished, lastGame, savedGame, storeGame } from './games';
import { handOver } from './hand-over';

export type Snapshot = SnapshotFrom<typeof switchesMachine>;
export type Send = (event: SwitchesEvent) => void;

interface Switches {
  snapshot: Snapshot;
  send: Send;
  /** Undefined until the link has been read. */
  link: Link | undefined;
}

function gameFor(link: Link, queued?: Progress): Game | undefined {
  if (link.kind !== 'puzzle') return link.kind === 'none' ? ifUnfinished(lastGame()) : undefined;
  const { puzzle, beat } = link;
  const game = queued ? { puzzle, ...queued } : (savedGame(puzzle) ?? freshGame(puzzle));
  return { ...game, beat: beat ?? game.beat };
}

/** Runs the machine, joined to the link, the saves, the address bar and the sound. */
export function useSwitches(): Switches {
  const [snapshot, send, actor] = useMachine(switchesMachine);
  const [link, setLink] = useState<Link>();

  useGameChanges(actor, (game, before) => {
    if (game) storeGame(game);
    else if (before) discardSave(switchesSave, formatPuzzleQuery(before.puzzle));
    showInAddressBar(game ? formatLink(game.puzzle, game.beat) : '');
  });
  useSignals(actor, (signal) => {
    playSignal(signal);
    const { game } = actor.getSnapshot().context;
    if (signal.type === 'helped' && game) markHelped('switches', formatBoardQuery(game.puzzle.start));
  });
  useEffect(
    () =>
      handOver((queued) => {
        const opened = parseLink(location.search, today());
        const game = gameFor(opened, queued);
        if (game) actor.send({ type: 'START', game });
        setLink(opened);
      }),
    [actor],
  );

  return {
    snapshot,
    link,
    send(event) {
      const { game } = snapshot.context;
      if (game && isHelpedElsewhere('switches', formatBoardQuery(game.puzzle.start), game.attempt)) {
        send({ type: 'HELPED_ELSEWHERE' });
      }
      send(event);
      // What was wrong with the link stops mattering once the player has moved on.
      if (link?.kind !== 'none') setLink({ kind: 'none' });
    },
  };
}
