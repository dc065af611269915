import { assertEvent, type EventDescriptor, type EventObject, type ExtractEvent } from 'xstate';

/** XState types a named action's event as any of the machine's events. This narrows it, and throws if it is another. */
export function eventOf<Event extends EventObject, Type extends EventDescriptor<Event>>(
  event: Event,
  type: Type | Type[],
): ExtractEvent<Event, Type> {
  assertEvent(event, type);
  return event as ExtractEvent<Event, Type>;
}

/** Makes an argument for `assign` that merges changes into `context.game`. It does nothing while there is no game. */
export function updateGame<Game, Event>(
  changes: (game: Game, event: Event) => Partial<NoInfer<Game>>,
): (args: { context: { game?: Game }; event: Event }) => { game?: Game } {
  return ({ context: { game }, event }) => ({ game: game && { ...game, ...changes(game, event) } });
}

/** Loads a game into a machine. A machine whose `START` means something else is loaded by an event of its own. */
export type StartEvent<Game> = { type: 'START'; game: Game };

/** Tells a machine that the player has had help with its puzzle in another tab. A game without help ignores it. */
export type HelpedElsewhereEvent = { type: 'HELPED_ELSEWHERE' };
