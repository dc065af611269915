import { assertEvent, type EventDescriptor, type EventObject, type ExtractEvent } from 'xstate';
import type { BaseGame } from './definition';

/** A named action may be run by any event, as far as its types know. This checks that it was this one. */
export function eventOf<Event extends EventObject, Type extends EventDescriptor<Event>>(
  event: Event,
  type: Type | Type[],
): ExtractEvent<Event, Type> {
  assertEvent(event, type);
  return event as ExtractEvent<Event, Type>;
}

/** For `assign`: changes a machine's game, if it has one. */
export function updateGame<Game, Event>(
  changes: (game: Game, event: Event) => Partial<NoInfer<Game>>,
): (args: { context: { game?: Game }; event: Event }) => { game?: Game } {
  return ({ context: { game }, event }) => ({ game: game && { ...game, ...changes(game, event) } });
}

export const withHelp = <Game extends BaseGame>(game: Game): Game => ({
  ...game,
  attempt: { ...game.attempt, helped: true },
});
