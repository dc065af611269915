import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useStore, useTabHidden } from '@/components/hooks';
import { useGameChanges, useSignals } from '@/components/use-machine-events';
import { showInAddressBar } from '@/lib/platform/address';
import { isHelpedElsewhere, markHelped } from '@/lib/platform/attempts';
import { stopTones } from '@/lib/platform/audio';
import { formatLink } from '@/lib/simon/definition';
import type { Puzzle } from '@/lib/simon/game';
import { type SimonEvent, simonMachine } from '@/machines/simon';
import { type Arrival, arrivalAt, type Deal, newSequence } from './arrival';
import { freshGame, recordGamesLeft, storeGame } from './games';
import { slowPace, usualLevels, usuallyStrict } from './settings';
import { playSignal } from './sounds';

export type Snapshot = SnapshotFrom<typeof simonMachine>;
export type Send = (event: SimonEvent) => void;
type Rules = Omit<Puzzle, 'seed'>;

const PHASES = ['off', 'idle', 'showing', 'listening', 'paused', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export interface Simon {
  snapshot: Snapshot;
  /** Undefined until the link has been read, as is `next`. */
  phase?: Phase;
  inGame: boolean;
  /** What Start will play. */
  next?: Puzzle;
  problem?: string;
  send: Send;
  start: (deal?: Deal) => void;
  changeRules: (rules: Partial<Rules>) => void;
  /** Goes on as if the page had been opened without a link, and switches on. */
  dropLink: () => void;
}

/** Runs the machine, joined to the link, the saves, the address bar and the sound. */
export function useSimon(): Simon {
  const [snapshot, send, actor] = useMachine(simonMachine);
  const [arrival, setArrival] = useState<Arrival>();
  const slow = useStore(slowPace);
  const { game } = snapshot.context;
  const deal = arrival?.deal;

  useGameChanges(actor, (changed) => changed && storeGame(changed));
  useSignals(actor, (signal) => {
    playSignal(signal);
    if (signal.type === 'helped') markHelped('simon', signal.game.puzzle.seed);
    if (signal.type !== 'stopped') return;
    storeGame(signal.game);
    const { puzzle, chosen } = signal.game;
    if (chosen) setArrival({ deal: { puzzle, chosen } });
  });
  useEffect(() => {
    const opened = arrivalAt(location.search);
    if (opened.event) actor.send(opened.event);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- the link and the saves exist only in the browser
    setArrival(opened);
    return stopTones;
  }, [actor]);

  const linked = game?.puzzle ?? (deal?.chosen ? deal.puzzle : undefined);
  const query = arrival && !arrival.problem ? (linked ? formatLink(linked) : '') : undefined;
  useEffect(() => {
    if (query !== undefined) showInAddressBar(query);
  }, [query]);
  useEffect(() => send({ type: 'SET_PACE', slow }), [send, slow]);
  useTabHidden(() => send({ type: 'PAUSE' }));

  return {
    snapshot,
    phase: arrival && PHASES.find((name) => snapshot.hasTag(name)),
    inGame: snapshot.matches({ toy: { on: 'playing' } }),
    next: deal?.puzzle,
    problem: arrival?.problem,
    send(event) {
      if (game && isHelpedElsewhere('simon', game.puzzle.seed, game.attempt)) send({ type: 'HELPED_ELSEWHERE' });
      if (event.type === 'POWER' && arrival?.problem) setArrival({ deal: arrival.deal });
      send(event);
    },
    start(dealt = deal) {
      if (!dealt) return;
      const event = { type: 'START', game: freshGame(dealt.puzzle, dealt.chosen) } as const;
      if (!actor.getSnapshot().can(event)) return;
      recordGamesLeft();
      send(event);
      setArrival({ deal: newSequence(dealt) });
    },
    changeRules(rules) {
      if (!deal) return;
      if (rules.levels !== undefined) usualLevels.set(rules.levels);
      if (rules.strict !== undefined) usuallyStrict.set(rules.strict);
      setArrival({ ...arrival, deal: { chosen: deal.chosen, puzzle: { ...deal.puzzle, ...rules } } });
    },
    dropLink() {
      const opened = arrivalAt('');
      send(opened.event ?? { type: 'POWER' });
      setArrival(opened);
    },
  };
}
