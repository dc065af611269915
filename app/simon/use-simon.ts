import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { useStore, useTabHidden } from '@/components/hooks';
import { useGame, useSignals } from '@/components/use-game';
import type { Mode } from '@/components/use-mode';
import { showInAddressBar } from '@/lib/platform/address';
import { continueAttempt, randomText } from '@/lib/platform/attempts';
import { stopTones } from '@/lib/platform/audio';
import type { KeyBindings } from '@/lib/platform/keys';
import type { OpenedGame } from '@/lib/platform/save-handle';
import { ARROWS } from '@/lib/shared/grid';
import { formatLink, simon } from '@/lib/simon/definition';
import type { Game, Puzzle, Rules } from '@/lib/simon/game';
import { PADS } from '@/lib/simon/sequence';
import { type Deal, type SimonEvent, simonMachine } from '@/machines/simon';
import { slowPace, usualLevels, usuallyStrict } from './settings';
import { playSignal } from './sounds';

export const TOY_KEYS = {
  pressPad: { label: 'Green, red, yellow, blue', keys: PADS.map(String) },
  moveFocus: { label: 'Move between pads', keys: [...ARROWS, 'home', 'end'], repeats: true },
  power: { label: 'Power', keys: ['o'] },
  start: { label: 'Start', keys: ['s'] },
  reset: { label: 'Reset', keys: ['r'] },
} satisfies KeyBindings;

export const KEYS = {
  ...TOY_KEYS,
  togglePause: { label: 'Pause, Continue', keys: ['p'] },
  proceed: { label: 'Power on, Start, Continue', keys: ['enter'] },
  openCheats: { label: 'Hold for the cheat console', keys: ['control'] },
  hint: { label: 'Cheat: Hint', keys: ['h'] },
  skip: { label: 'Cheat: Skip level', keys: ['k'] },
  closeCheats: { label: 'Close the cheats', keys: ['escape'] },
} satisfies KeyBindings;

export type Snapshot = SnapshotFrom<typeof simonMachine>;
export type Send = (event: SimonEvent) => void;

const PHASES = ['off', 'idle', 'showing', 'listening', 'paused', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export const phaseOf = ({ tags }: { tags: Set<string> }): Phase | undefined => PHASES.find((name) => tags.has(name));

export interface Simon {
  actor: ActorRefFrom<typeof simonMachine>;
  /** Its `lit` may be out of date. */
  snapshot: Snapshot;
  /** Undefined until the link has been read, as is `next`. */
  phase?: Phase;
  inGame: boolean;
  /** What Start will play. */
  next?: Puzzle;
  /** Start will play the sequence that has just been lost. */
  retries: boolean;
  problem?: string;
  resumed?: boolean;
  send: Send;
  start: (deal?: Deal) => void;
  changeRules: (rules: Partial<Rules>) => void;
  /** After a bad link, this also goes on as if there had been none. */
  power: () => void;
  /** Takes back the Reset or Power that has just ended a game. */
  bringBack?: () => void;
}

/** A game that has not begun, or was stopped, waits for Start. */
function loadEvent({ game, fromSave }: OpenedGame<Game>): SimonEvent {
  if (fromSave && !game.stopped) return { type: 'RESTORE', game, nextSeed: randomText() };
  const { seed } = game.puzzle;
  return { type: 'WAKE', deal: { puzzle: { ...game.puzzle, seed: seed || randomText() }, chosen: seed !== '' } };
}

/** A pad that lights or darkens renders the pads alone. */
function isSameButForLight(before: Snapshot, after: Snapshot): boolean {
  const [one, other] = [before, after].map((snapshot) => ({
    ...snapshot.context,
    lit: undefined,
    tags: [...snapshot.tags].join(),
    cheatsOpen: snapshot.matches({ cheats: 'open' }),
  }));
  return shallowEqual(one, other);
}

export function useSimon({ whenReady }: Mode): Simon {
  const actor = useActorRef(simonMachine);
  const snapshot = useSelector(actor, (latest) => latest, isSameButForLight);
  const { game, next } = snapshot.context;
  const slow = useStore(slowPace);

  // Before the link is read, so that a link or a save overrules it.
  useEffect(() => {
    const puzzle = { seed: randomText(), levels: usualLevels.get(), strict: usuallyStrict.get() };
    actor.send({ type: 'DEAL', deal: { puzzle, chosen: false } });
    return stopTones;
  }, [actor]);
  const { link, resumed, send, createGame, ignoreLink } = useGame(actor, simon, {
    loadEvent,
    whenReady,
    onSignal: playSignal,
  });
  const problem = link?.kind === 'refused' ? link.error : undefined;

  const [stopped, setStopped] = useState<Game>();
  useSignals(actor, (signal) => signal.type === 'stopped' && setStopped(signal.game));
  if (game && stopped) setStopped(undefined);
  const bringBack = (ended: Game): void => {
    const attempt = continueAttempt(simon.game, simon.helpKeyOf(ended.puzzle), ended.attempt);
    send({ type: 'RESTORE', game: { ...ended, attempt, stopped: false }, nextSeed: randomText() });
  };

  const waiting = link && !problem && !game ? (next?.chosen ? formatLink(next.puzzle) : '') : undefined;
  useEffect(() => {
    if (waiting !== undefined) showInAddressBar(waiting);
  }, [waiting]);
  useEffect(() => actor.send({ type: 'SET_PACE', slow }), [actor, slow]);
  useTabHidden(() => send({ type: 'PAUSE' }));

  return {
    actor,
    snapshot,
    phase: link && phaseOf(snapshot),
    inGame: snapshot.matches({ toy: { on: 'playing' } }),
    next: next?.puzzle,
    retries: snapshot.hasTag('lost') && next?.chosen === true,
    problem,
    resumed,
    send,
    bringBack: stopped?.rounds.length ? () => bringBack(stopped) : undefined,
    start(deal = next) {
      if (deal)
        send({ type: 'START', game: { ...createGame(deal.puzzle), chosen: deal.chosen }, nextSeed: randomText() });
    },
    changeRules(rules) {
      if (rules.levels !== undefined) usualLevels.set(rules.levels);
      if (rules.strict !== undefined) usuallyStrict.set(rules.strict);
      send({ type: 'SET_RULES', rules });
    },
    power() {
      if (problem) ignoreLink();
      if (!problem || actor.getSnapshot().hasTag('off')) send({ type: 'POWER' });
    },
  };
}
