import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { useStore, useTabHidden } from '@/components/hooks';
import { useGame, useSignals } from '@/components/use-game';
import type { Mode } from '@/components/use-mode';
import { showInAddressBar } from '@/lib/platform/address';
import { randomText } from '@/lib/platform/attempts';
import { stopTones } from '@/lib/platform/audio';
import type { KeyBindings } from '@/lib/platform/keys';
import type { OpenedGame } from '@/lib/platform/save-handle';
import { ARROWS } from '@/lib/shared/grid';
import { type Message, msg } from '@/lib/shared/messages';
import { formatLink, simon } from '@/lib/simon/definition';
import type { Game, Puzzle, Rules } from '@/lib/simon/game';
import { PADS } from '@/lib/simon/sequence';
import { type NextGame, type SimonEvent, simonMachine } from '@/machines/simon';
import { preferredLevels, prefersStrict, slowPace } from './settings';
import { playSignal } from './sounds';

export const TOY_KEYS = {
  pressPad: { label: msg('Green, red, yellow, blue'), keys: PADS.map(String) },
  moveFocus: { label: msg('Move between pads'), keys: [...ARROWS, 'home', 'end'], repeats: true },
  // Translators: The button that switches the Simon toy on and off.
  power: { label: msg('Power'), keys: ['o'] },
  start: { label: msg('Start'), keys: ['s'] },
  reset: { label: msg('Reset'), keys: ['r'] },
} satisfies KeyBindings;

export const KEYS = {
  ...TOY_KEYS,
  togglePause: { label: msg('Pause, Continue'), keys: ['p'] },
  proceed: { label: msg('Power on, Start, Continue'), keys: ['enter'] },
  openCheats: { label: msg('Hold for the cheat console'), keys: ['control'] },
  hint: { label: msg('Cheat: Hint'), keys: ['h'] },
  skip: { label: msg('Cheat: Skip level'), keys: ['k'] },
  closeCheats: { label: msg('Close the cheats'), keys: ['escape'] },
} satisfies KeyBindings;

export type Snapshot = SnapshotFrom<typeof simonMachine>;
export type Send = (event: SimonEvent) => void;

const PHASES = ['off', 'idle', 'showing', 'listening', 'paused', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export const phaseOf = ({ tags }: { tags: Set<string> }): Phase | undefined => PHASES.find((name) => tags.has(name));

export interface Simon {
  actor: ActorRefFrom<typeof simonMachine>;
  /** Its `context.lit` may be out of date, because a change to that alone does not make this hook render. */
  snapshot: Snapshot;
  /** Undefined until the link has been read, as is `next`. */
  phase?: Phase;
  inGame: boolean;
  /** What Start will play. */
  next?: Puzzle;
  /** Whether Start will play the sequence that has just been lost. */
  willRetry: boolean;
  problem?: Message;
  resumed?: boolean;
  send: Send;
  start: (nextGame?: NextGame) => void;
  changeRules: (rules: Partial<Rules>) => void;
  /** Switches the toy on or off. After a refused link, it carries on as if there had been no link, with the toy on. */
  power: () => void;
  /** Takes back the Reset or Power that has just ended a game. */
  bringBack?: () => void;
}

/** A game that has not begun, or was stopped, waits for Start. */
function loadEvent({ game, isReopened }: OpenedGame<Game>): SimonEvent {
  if (isReopened && !game.stopped) return { type: 'RESTORE', game, nextSeed: randomText() };
  const { seed } = game.puzzle;
  return { type: 'WAKE', next: { puzzle: { ...game.puzzle, seed: seed || randomText() }, chosen: seed !== '' } };
}

/**
 * Compares snapshots without `lit`. The pads subscribe to that themselves, so lighting one does not render the page.
 */
function isEqualIgnoringLit(before: Snapshot, after: Snapshot): boolean {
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
  const snapshot = useSelector(actor, (latest) => latest, isEqualIgnoringLit);
  const { game, next } = snapshot.context;
  const slow = useStore(slowPace);

  // This effect must run before `useGame` reads the link, so that a link or a save overrides these defaults.
  useEffect(() => {
    const puzzle = { seed: randomText(), levels: preferredLevels.get(), strict: prefersStrict.get() };
    actor.send({ type: 'DEAL', next: { puzzle, chosen: false } });
    return stopTones;
  }, [actor]);
  const { link, resumed, send, createGame, ignoreLink } = useGame(actor, simon, {
    loadEvent,
    whenReady,
    onSignal: playSignal,
  });
  const problem = link?.kind === 'refused' ? link.error : undefined;

  const [stopped, setStopped] = useState<Game>();
  useSignals(actor, (signal) => {
    if (signal.type === 'stopped') setStopped(signal.game);
  });
  if (game && stopped) setStopped(undefined);
  const bringBack = (ended: Game): void =>
    send({ type: 'RESTORE', game: { ...ended, stopped: false }, nextSeed: randomText() });

  // While there is no game, the address bar shows the next one if the player chose its sequence, and otherwise no link.
  const isWaitingForStart = link !== undefined && !problem && !game;
  const nextQuery = next?.chosen ? formatLink(next.puzzle) : '';
  useEffect(() => {
    if (isWaitingForStart) showInAddressBar(nextQuery);
  }, [isWaitingForStart, nextQuery]);
  useEffect(() => actor.send({ type: 'SET_PACE', slow }), [actor, slow]);
  useTabHidden(() => send({ type: 'PAUSE' }));

  return {
    actor,
    snapshot,
    phase: link && phaseOf(snapshot),
    inGame: snapshot.matches({ toy: { on: 'playing' } }),
    next: next?.puzzle,
    willRetry: snapshot.hasTag('lost') && next?.chosen === true,
    problem,
    resumed,
    send,
    bringBack: stopped?.rounds.length ? () => bringBack(stopped) : undefined,
    start(nextGame = next) {
      if (!nextGame) return;
      const newGame = { ...createGame(nextGame.puzzle), chosen: nextGame.chosen };
      send({ type: 'START', game: newGame, nextSeed: randomText() });
    },
    changeRules(rules) {
      if (rules.levels !== undefined) preferredLevels.set(rules.levels);
      if (rules.strict !== undefined) prefersStrict.set(rules.strict);
      send({ type: 'SET_RULES', rules });
    },
    power() {
      if (problem) ignoreLink();
      if (!problem || actor.getSnapshot().hasTag('off')) send({ type: 'POWER' });
    },
  };
}
