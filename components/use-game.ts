import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Actor, AnyStateMachine, EmittedFrom, EventFromLogic } from 'xstate';
import { lineInAddressBar, showInAddressBar } from '@/lib/platform/address';
import { isHelpedElsewhere, markHelped, today } from '@/lib/platform/attempts';
import { unfinishedGames } from '@/lib/platform/game-store';
import { checkStorage, storageRevision } from '@/lib/platform/local';
import { type Opened, Seat } from '@/lib/platform/seat';
import { type Definition, lineOf, type Link, type Played } from '@/lib/shared/definition';

interface Options<Machine extends AnyStateMachine, Game extends Played> {
  onSignal: (signal: EmittedFrom<Machine>) => void;
  /** What a page without a link resumes. The latest unfinished game, unless this says otherwise. */
  resume?: () => Game | undefined;
  /** What it plays if there is none. */
  deal?: () => Game['puzzle'];
  /** The event that loads a game, if it is not `START`. */
  eventFor?: (opened: Opened<Game>) => EventFromLogic<Machine>;
  /** Lets a page put off its arrival. Returns the way to call it off. */
  whenReady?: (arrive: () => void) => () => void;
}

interface Arrival<Puzzle> {
  /** Undefined until it has been read, and `none` once the player has moved on. */
  link?: Link<Puzzle>;
  /** The page has opened a half-played game, which has had no move since. */
  resumed?: boolean;
}

export interface Table<Machine extends AnyStateMachine, Game extends Played> extends Arrival<Game['puzzle']> {
  send: (event: EventFromLogic<Machine>) => void;
  fresh: (puzzle: Game['puzzle']) => Game;
  /** Goes on to a puzzle, which is resumed if it was left unfinished. */
  play: (puzzle: Game['puzzle']) => void;
  /** Goes on as if the page had been opened without a link. */
  dropLink: () => void;
}

const MOVED_ON: Arrival<never> = { link: { kind: 'none' } };

/**
 * Joins a machine to the link, the store, other tabs and the address bar. The machine keeps its game in `context.game`
 * and takes `HELPED_ELSEWHERE`. It emits `helped` on help, `dropped` when its game is thrown away, and `stopped`, with
 * the game, when it ends one that it does not keep.
 */
export function useGame<Machine extends AnyStateMachine, Game extends Played>(
  actor: Actor<Machine>,
  definition: Definition<Game>,
  { onSignal, resume = () => unfinishedGames(definition)[0]?.game, deal, eventFor, whenReady }: Options<Machine, Game>,
): Table<Machine, Game> {
  const seat = useMemo(() => new Seat(definition), [definition]);
  const [arrival, setArrival] = useState<Arrival<Game['puzzle']>>({});
  const { helpKeyOf } = definition;
  const current = (): Game | undefined => (actor.getSnapshot() as { context: { game?: Game } }).context.game;

  function load(opened: Opened<Game> | undefined, link: Link<Game['puzzle']> = { kind: 'none' }): void {
    if (opened) actor.send(eventFor?.(opened) ?? ({ type: 'START', game: opened.game } as EventFromLogic<Machine>));
    setArrival({ link, resumed: opened?.saved && definition.stageOf(opened.game) === 'unfinished' });
  }

  function follow(opened: Opened<Game> | undefined): void {
    if (opened) load(opened);
  }

  function arrive(search: string): void {
    const link = definition.parseLink(search, today());
    if (link.kind === 'puzzle') return load(seat.open(link.puzzle, link.beat, lineInAddressBar()), link);
    if (link.kind === 'refused') return load(undefined, link);
    const last = resume();
    const puzzle = last && definition.stageOf(last) === 'unfinished' ? last.puzzle : deal?.();
    load(puzzle ? seat.open(puzzle) : undefined);
  }

  // Heard as it happens. An effect would run too late for a page that is killed.
  const onChange = useEffectEvent((game: Game) => {
    showInAddressBar(definition.formatLink(game.puzzle, game.beat), lineOf(game.attempt));
    setArrival(MOVED_ON);
    follow(seat.keep(game));
  });
  useSignals(actor, (signal) => {
    const { type, game = current() } = signal as { type: string; game?: Game };
    if (type === 'helped' && game) markHelped(definition.game, helpKeyOf(game.puzzle));
    if (type === 'stopped' && game) follow(seat.keep(game));
    if (type === 'dropped') seat.drop();
    onSignal(signal);
  });
  const onStorage = useEffectEvent(() => follow(seat.catchUp()));
  const onMount = useEffectEvent(() => {
    let latest: Game | undefined;
    const changes = actor.subscribe(() => {
      if (current() === latest) return;
      latest = current();
      if (latest) onChange(latest);
    });
    const unsubscribe = storageRevision.subscribe(() => onStorage());
    checkStorage();
    const callOff = whenReady ? whenReady(() => arrive(location.search)) : arrive(location.search);
    return () => [changes.unsubscribe, unsubscribe, callOff].forEach((stop) => stop?.());
  });
  // eslint-disable-next-line react-hooks/set-state-in-effect -- the link and the saves exist only in the browser
  useEffect(() => onMount(), []);

  return {
    ...arrival,
    fresh: (puzzle) => seat.fresh(puzzle),
    play: (puzzle) => load(seat.play(puzzle)),
    dropLink: () => arrive(''),
    send(event) {
      // A tab that was frozen in the background has heard nothing.
      follow(seat.catchUp());
      const game = current();
      if (game && isHelpedElsewhere(definition.game, helpKeyOf(game.puzzle), game.attempt)) {
        actor.send({ type: 'HELPED_ELSEWHERE' } as EventFromLogic<Machine>);
      }
      actor.send(event);
    },
  };
}

/** Hears every event that a machine emits. Call it before the effect that sends the machine its first event. */
export function useSignals<Machine extends AnyStateMachine>(
  actor: Actor<Machine>,
  listener: (signal: EmittedFrom<Machine>) => void,
): void {
  const onSignal = useEffectEvent(listener);
  useEffect(() => actor.on('*', (signal) => onSignal(signal)).unsubscribe, [actor]);
}
