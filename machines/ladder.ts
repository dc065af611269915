import { assign, emit, setup } from 'xstate';
import { eventOf, type HelpedElsewhereEvent, type StartEvent, updateGame } from '@/lib/shared/machine';
import { climb, type Climb, isOver, isWrongRepeat, type Position } from '@/lib/switches/ladder/game';
import { isSwitch, PLAIN } from '@/lib/switches/rules';

interface Context {
  /** This is undefined only in the `waiting` state. */
  game?: Climb;
}

export type LadderEvent = StartEvent<Climb> | HelpedElsewhereEvent | { type: 'PRESS'; cell: number };

export type LadderSignal = { type: 'pressed'; cell: number; outcome: Position['last'] } | { type: 'over' };

export const ladderMachine = setup({
  types: { context: {} as Context, events: {} as LadderEvent, emitted: {} as LadderSignal },
  guards: {
    arrivesOver: ({ event }) => event.type === 'START' && isOver(event.game),
    outOfLives: ({ context: { game } }) => game !== undefined && isOver(game),
    canPress: ({ context: { game }, event }) =>
      game !== undefined && event.type === 'PRESS' && isSwitch(PLAIN, event.cell) && !isWrongRepeat(game, event.cell),
  },
  actions: {
    start: assign(({ event }) => ({ game: eventOf(event, 'START').game })),
    press: assign(updateGame((game, event) => climb(game, eventOf(event, 'PRESS').cell))),
    signalPress: emit(({ context, event }) => ({
      type: 'pressed' as const,
      cell: eventOf(event, 'PRESS').cell,
      outcome: context.game?.position.last,
    })),
    signalEnd: emit({ type: 'over' }),
  },
}).createMachine({
  id: 'ladder',
  context: {},
  initial: 'waiting',
  on: {
    START: [
      { guard: 'arrivesOver', target: '.over', actions: 'start' },
      { target: '.playing', actions: 'start' },
    ],
  },
  states: {
    waiting: {},
    playing: {
      always: { guard: 'outOfLives', target: 'over', actions: 'signalEnd' },
      on: { PRESS: { guard: 'canPress', actions: ['press', 'signalPress'] } },
    },
    over: {},
  },
});
