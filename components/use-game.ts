import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Actor, AnyStateMachine, ContextFrom, EmittedFrom, EventFromLogic, Subscription } from 'xstate';
import { showGameInAddressBar } from '@/lib/platform/address';
import { markHelped } from '@/lib/platform/attempts';
import { checkStorage, storageRevision } from '@/lib/platform/local';
import { type NoLinkOptions, type OpenedAddress, type OpenedGame, SaveHandle } from '@/lib/platform/save-handle';
import { holdUpdate } from '@/lib/platform/updates';
import type { BaseGame, Definition, Link } from '@/lib/shared/definition';
import type { HelpedElsewhereEvent, StartEvent } from '@/lib/shared/machine';

/**
 * An event that a machine emits. Most are only for sounds, but `useGame` acts on three types:
 *
 * - `helped`: the player has had help, so the puzzle is marked as helped for the rest of the day.
 * - `dropped`: the player has thrown the game away, so its save moves to the dropped games.
 * - `stopped`: the machine has ended the game and cleared `context.game`, so the signal carries the game to be saved.
 */
interface Signal<Game> {
  type: string;
  game?: Game;
}

/** What `useGame` needs of a running machine. Passing one that lacks any of it is a type error. */
interface GameActor<Game> {
  getSnapshot: () => { context: { game?: Game } };
  send: (event: HelpedElsewhereEvent) => void;
  on: (type: '*', listener: (signal: Signal<Game>) => void) => Subscription;
}

/** `game` is optional above, so a context with no such field at all would pass. This makes that a type error too. */
type HasGameField<Machine extends AnyStateMachine> = 'game' extends keyof ContextFrom<Machine>
  ? unknown
  : 'The machine must keep its game in `context.game`.';

/** A game that an inline script opened, and that may have been played, before React had loaded. */
export interface EarlyGame<Game extends BaseGame> {
  handle: SaveHandle<Game>;
  address: OpenedAddress<Game>;
}

interface Options<Machine extends AnyStateMachine, Game extends BaseGame> extends NoLinkOptions<Game> {
  /** Makes the event that puts an opened game into the machine. For most machines this is `startEvent`. */
  loadEvent: (opened: OpenedGame<Game>) => EventFromLogic<Machine>;
  /** Called for every event that the machine emits, usually to play a sound. */
  onSignal: (signal: EmittedFrom<Machine>) => void;
  /**
   * The address is opened as soon as the page has mounted, unless this is given. Then the page calls `open` itself when
   * it is ready, and may return a function that cancels that.
   */
  whenReady?: (open: (early?: EarlyGame<Game>) => void) => (() => void) | void;
}

interface LinkState<Puzzle> {
  /** Undefined until the address has been read. It becomes `none` at the first move, so that its messages go away. */
  link?: Link<Puzzle>;
  /** Whether the page has opened a half-played game, which has had no move since. */
  resumed?: boolean;
}

/** What a game's screens use to play it. */
export interface GameController<Machine extends AnyStateMachine, Game extends BaseGame> extends LinkState<
  Game['puzzle']
> {
  /** Sends the machine an event, after catching up with whatever other tabs have done to the game. */
  send: (event: EventFromLogic<Machine>) => void;
  /** Makes a game with no moves and a new attempt, for an event such as `RESTART`. It is not loaded or saved. */
  createGame: (puzzle: Game['puzzle']) => Game;
  /** Loads another puzzle, which is resumed if it was left unfinished. */
  switchTo: (puzzle: Game['puzzle']) => void;
  /** Loads a finished game that its puzzle's save no longer holds. */
  showEnding: (game: Game) => void;
  /** Opens what the page would have opened without a link. It is the way on from a link that was refused. */
  ignoreLink: () => void;
}

export const startEvent = <Game>({ game }: OpenedGame<Game>): StartEvent<Game> => ({ type: 'START', game });

const NO_LINK = { kind: 'none' } as const;
/** Every move sets this same object, so that only the first of them makes React render. */
const AFTER_A_MOVE: LinkState<never> = { link: NO_LINK };

/**
 * Connects a machine to its save, to the address bar and to other tabs. It loads the game that the address names, and
 * then saves every change that the machine makes to `context.game`.
 */
export function useGame<Machine extends AnyStateMachine, Game extends BaseGame>(
  actor: Actor<Machine> & GameActor<NoInfer<Game>> & HasGameField<Machine>,
  definition: Definition<Game>,
  { loadEvent, onSignal, whenReady, ...noLinkOptions }: NoInfer<Options<Machine, Game>>,
): GameController<Machine, Game> {
  // TypeScript cannot see inside a `Machine` that is still generic, so the parts that every game shares are used from
  // here.
  const gameActor: GameActor<Game> = actor;
  const handle = useMemo(() => new SaveHandle(definition), [definition]);
  const [linkState, setLinkState] = useState<LinkState<Game['puzzle']>>({});
  const currentGame = (): Game | undefined => gameActor.getSnapshot().context.game;

  function load(opened: OpenedGame<Game> | undefined, link: Link<Game['puzzle']> = NO_LINK): void {
    if (opened) actor.send(loadEvent(opened));
    const resumed = opened?.isReopened && definition.stageOf(opened.game) === 'unfinished';
    setLinkState({ link, resumed });
    void handle.checkPractice().then((game) => game && load({ game, isReopened: false }, link));
  }

  function openAddress(search: string): void {
    const { link, opened } = handle.openAddress(search, noLinkOptions);
    load(opened, link);
  }

  function takeOver({ handle: earlyHandle, address }: EarlyGame<Game>): void {
    const replacement = handle.takeOver(earlyHandle);
    load(replacement ?? address.opened, address.link);
  }

  function save(game: Game): void {
    const conflict = handle.save(game);
    if (conflict) load(conflict);
  }

  function send(event: EventFromLogic<Machine>): void {
    const change = handle.checkBeforeMove();
    if (change?.kind === 'replaced') load(change);
    if (change?.kind === 'helped') gameActor.send({ type: 'HELPED_ELSEWHERE' });
    actor.send(event);
  }

  // This also runs when `load` puts a game into the machine. The handle has that very game already, so it writes
  // nothing, and `load` then sets the link's state itself.
  const onGameChange = useEffectEvent((game: Game) => {
    showGameInAddressBar(definition, game);
    setLinkState(AFTER_A_MOVE);
    save(game);
  });

  const onSaveSignal = useEffectEvent((signal: Signal<Game>) => {
    const game = signal.game ?? currentGame();
    if (signal.type === 'helped' && game) markHelped(definition.game, definition.helpKeyOf(game.puzzle));
    if (signal.type === 'stopped' && game) save(game);
    if (signal.type === 'dropped') handle.drop();
  });

  const onStorageChange = useEffectEvent(() => {
    const replacement = handle.sync();
    if (replacement) load(replacement);
  });

  const openFirstGame = useEffectEvent(() => {
    checkStorage();
    const open = (early?: EarlyGame<Game>): void => (early ? takeOver(early) : openAddress(location.search));
    return whenReady ? whenReady(open) : open();
  });

  // A subscriber runs inside `actor.send`, so a move is saved at once. Saving in an effect would wait for a render, and
  // the move would be lost if the page were killed before then.
  useEffect(() => {
    let lastGame: Game | undefined;
    const subscription = actor.subscribe(() => {
      const { game } = gameActor.getSnapshot().context;
      if (game === lastGame) return;
      lastGame = game;
      if (game) onGameChange(game);
    });
    return subscription.unsubscribe;
  }, [actor, gameActor]);
  useEffect(() => gameActor.on('*', (signal) => onSaveSignal(signal)).unsubscribe, [gameActor]);
  useSignals(actor, onSignal);
  useEffect(() => storageRevision.subscribe(() => onStorageChange()), []);
  // Effects run in order, so all the listeners above are in place before the first game is loaded.
  useEffect(() => openFirstGame(), []);

  // Until the address has been read, a page with a game in progress looks idle, and an update could reload it. This is
  // not a layout effect, because the hold must end only after the shell's layout effect has reported the page's
  // activity.
  const hasReadAddress = linkState.link !== undefined;
  useEffect(() => (hasReadAddress ? undefined : holdUpdate()), [hasReadAddress]);

  return {
    ...linkState,
    send,
    createGame: (puzzle) => handle.createGame(puzzle),
    switchTo: (puzzle) => load(handle.switchTo(puzzle)),
    showEnding: (game) => load(handle.showEnding(game)),
    ignoreLink: () => openAddress(''),
  };
}

/** Listens to every event that a machine emits. Call it before the effect that sends the machine its first event. */
export function useSignals<Machine extends AnyStateMachine>(
  actor: Actor<Machine>,
  listener: (signal: EmittedFrom<Machine>) => void,
): void {
  const onSignal = useEffectEvent(listener);
  useEffect(() => actor.on('*', (signal) => onSignal(signal)).unsubscribe, [actor]);
}
