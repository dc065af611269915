import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Actor, AnyStateMachine, EmittedFrom, EventFromLogic } from 'xstate';
import { showGameInAddressBar } from '@/lib/platform/address';
import { isHelpedElsewhere, markHelped } from '@/lib/platform/attempts';
import { checkStorage, storageRevision } from '@/lib/platform/local';
import { type NoLinkOptions, type OpenedAddress, type OpenedGame, SaveHandle } from '@/lib/platform/save-handle';
import { holdUpdate } from '@/lib/platform/updates';
import type { BaseGame, Definition, Link } from '@/lib/shared/definition';

/** A game that was opened, and perhaps played, before the framework had loaded. */
export interface EarlyGame<Game extends BaseGame> {
  seat: SaveHandle<Game>;
  arrived: OpenedAddress<Game>;
}

interface Options<Machine extends AnyStateMachine, Game extends BaseGame> extends NoLinkOptions<Game> {
  onSignal: (signal: EmittedFrom<Machine>) => void;
  /** The event that loads a game, if it is not `START`. */
  loadEvent?: (opened: OpenedGame<Game>) => EventFromLogic<Machine>;
  /** Lets a page put off its arrival. Returns the way to call it off. */
  whenReady?: (arrive: (begun?: EarlyGame<Game>) => void) => () => void;
}

interface Arrival<Puzzle> {
  /** Undefined until it has been read, and `none` once the player has moved on. */
  link?: Link<Puzzle>;
  /** The page has opened a half-played game, which has had no move since. */
  resumed?: boolean;
}

export interface GameController<Machine extends AnyStateMachine, Game extends BaseGame> extends Arrival<
  Game['puzzle']
> {
  send: (event: EventFromLogic<Machine>) => void;
  createGame: (puzzle: Game['puzzle']) => Game;
  /** Goes on to a puzzle, which is resumed if it was left unfinished. */
  switchTo: (puzzle: Game['puzzle']) => void;
  /** Goes on as if the page had been opened without a link. */
  ignoreLink: () => void;
}

const MOVED_ON: Arrival<never> = { link: { kind: 'none' } };

/**
 * Joins a machine to the link, the store, other tabs and the address bar. The machine keeps its game in `context.game`
 * and takes `HELPED_ELSEWHERE`. It emits `helped` on help, `dropped` when its game is thrown away, and `stopped`, with
 * the game, when it ends one that it does not keep.
 */
export function useGame<Machine extends AnyStateMachine, Game extends BaseGame>(
  actor: Actor<Machine>,
  definition: Definition<Game>,
  { onSignal, loadEvent, whenReady, ...withoutLink }: Options<Machine, Game>,
): GameController<Machine, Game> {
  const seat = useMemo(() => new SaveHandle(definition), [definition]);
  const [arrival, setArrival] = useState<Arrival<Game['puzzle']>>({});
  const { helpKeyOf } = definition;
  const current = (): Game | undefined => (actor.getSnapshot() as { context: { game?: Game } }).context.game;

  function load(opened: OpenedGame<Game> | undefined, link: Link<Game['puzzle']> = { kind: 'none' }): void {
    if (opened) actor.send(loadEvent?.(opened) ?? ({ type: 'START', game: opened.game } as EventFromLogic<Machine>));
    setArrival({ link, resumed: opened?.fromSave && definition.stageOf(opened.game) === 'unfinished' });
  }

  function follow(opened: OpenedGame<Game> | undefined): void {
    if (opened) load(opened);
  }

  function arrive(search: string, begun?: EarlyGame<Game>): void {
    const { link, opened } = begun?.arrived ?? seat.openAddress(search, withoutLink);
    load((begun && seat.takeOver(begun.seat)) ?? opened, link);
  }

  // Heard as it happens. An effect would run too late for a page that is killed.
  const onChange = useEffectEvent((game: Game) => {
    showGameInAddressBar(definition, game);
    setArrival(MOVED_ON);
    follow(seat.save(game));
  });
  useSignals(actor, (signal) => {
    const { type, game = current() } = signal as { type: string; game?: Game };
    if (type === 'helped' && game) markHelped(definition.game, helpKeyOf(game.puzzle));
    if (type === 'stopped' && game) follow(seat.save(game));
    if (type === 'dropped') seat.drop();
    onSignal(signal);
  });
  const onStorage = useEffectEvent(() => follow(seat.sync()));
  const onMount = useEffectEvent(() => {
    let latest: Game | undefined;
    const changes = actor.subscribe(() => {
      if (current() === latest) return;
      latest = current();
      if (latest) onChange(latest);
    });
    const unsubscribe = storageRevision.subscribe(() => onStorage());
    checkStorage();
    const callOff = whenReady ? whenReady((begun) => arrive(location.search, begun)) : arrive(location.search);
    return () => [changes.unsubscribe, unsubscribe, callOff].forEach((stop) => stop?.());
  });
  // eslint-disable-next-line react-hooks/set-state-in-effect -- the link and the saves exist only in the browser
  useEffect(() => onMount(), []);
  // Until it arrives, a game in progress looks like none. Not a layout effect: the shell must tell its activity first.
  const hasArrived = arrival.link !== undefined;
  useEffect(() => (hasArrived ? undefined : holdUpdate()), [hasArrived]);

  return {
    ...arrival,
    createGame: (puzzle) => seat.createGame(puzzle),
    switchTo: (puzzle) => load(seat.switchTo(puzzle)),
    ignoreLink: () => arrive(''),
    send(event) {
      // A tab that was frozen in the background has heard nothing.
      follow(seat.sync());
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
