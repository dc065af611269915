import { assign, emit, setup } from 'xstate';
import { withHelp } from '@/lib/shared/definition';
import { eventOf, type HelpedElsewhereEvent, type StartEvent, updateGame } from '@/lib/shared/machine';
import type { Attempt } from '@/lib/shared/save';
import {
  applyPresses,
  boardOf,
  type Game,
  goForPar,
  isWon,
  press,
  redo,
  restart,
  undo,
  undoRestart,
} from '@/lib/switches/game';
import { requireSolution } from '@/lib/switches/solver';

interface Context {
  /** This is undefined only in the `idle` state. */
  game?: Game;
}

export type SwitchesEvent =
  | StartEvent<Game>
  | HelpedElsewhereEvent
  | { type: 'RESTART'; attempt: Attempt }
  | { type: 'GO_FOR_PAR'; attempt: Attempt }
  | { type: 'LAY_PATTERN'; pattern: readonly number[] }
  | { type: 'PRESS'; cell: number }
  | { type: 'UNDO' | 'REDO' | 'HINT' | 'SHOW_SOLUTION' | 'STOP_SOLUTION' | 'ABORT' | 'REVIEW' };

export type SwitchesSignal = { type: 'pressed'; cell: number } | { type: 'undone' | 'helped' | 'won' | 'dropped' };

export const switchesMachine = setup({
  types: { context: {} as Context, events: {} as SwitchesEvent, emitted: {} as SwitchesSignal },
  delays: { solutionStep: 450 },
  guards: {
    allLit: ({ context: { game } }) => game !== undefined && isWon(game),
    arrivesWon: ({ event }) => event.type === 'START' && isWon(event.game),
    canPress: ({ context: { game }, event }) =>
      game !== undefined && event.type === 'PRESS' && applyPresses(game, [event.cell]).ok,
    hasMoves: ({ context }) => Boolean(context.game?.moves.length),
    wasRestarted: ({ context }) => context.game?.earlier !== undefined,
    hasUndone: ({ context }) => Boolean(context.game?.undone.length),
  },
  actions: {
    start: assign(({ event }) => ({ game: eventOf(event, 'START').game })),
    restart: assign(updateGame((game, event) => restart(game, eventOf(event, 'RESTART').attempt))),
    goForPar: assign(updateGame((game, event) => goForPar(game, eventOf(event, 'GO_FOR_PAR').attempt))),
    layPattern: assign(
      updateGame(({ pencil }, event) => ({
        pencil: pencil && { ...pencil, pattern: eventOf(event, 'LAY_PATTERN').pattern },
      })),
    ),
    undoRestart: assign(updateGame(undoRestart)),
    clear: assign({ game: undefined }),
    press: assign(updateGame((game, event) => press(game, eventOf(event, 'PRESS').cell))),
    pressNextOfSolution: assign(updateGame((game) => press(game, requireSolution(boardOf(game))[0]))),
    undo: assign(updateGame(undo)),
    redo: assign(updateGame(redo)),
    markHelped: assign(updateGame(withHelp)),
    signalPress: emit(({ context }) => ({ type: 'pressed' as const, cell: context.game?.moves.at(-1) ?? 0 })),
    signalUndo: emit({ type: 'undone' }),
    signalHelp: emit({ type: 'helped' }),
    signalDrop: emit({ type: 'dropped' }),
    signalWin: emit({ type: 'won' }),
  },
}).createMachine({
  id: 'switches',
  context: {},
  initial: 'idle',
  on: {
    START: [
      { guard: 'arrivesWon', target: '.won', actions: 'start' },
      { target: '.playing', actions: 'start' },
    ],
  },
  states: {
    idle: { entry: 'clear' },
    playing: {
      always: { guard: 'allLit', target: 'won', actions: 'signalWin' },
      on: {
        PRESS: { guard: 'canPress', target: '.thinking', actions: ['press', 'signalPress'] },
        UNDO: [
          { guard: 'hasMoves', target: '.thinking', actions: ['undo', 'signalUndo'] },
          { guard: 'wasRestarted', target: '.thinking', actions: ['undoRestart', 'signalUndo'] },
        ],
        REDO: { guard: 'hasUndone', target: '.thinking', actions: ['redo', 'signalPress'] },
        RESTART: { target: '.thinking', actions: 'restart' },
        LAY_PATTERN: { actions: 'layPattern' },
        SHOW_SOLUTION: '.showingSolution',
        HELPED_ELSEWHERE: { actions: 'markHelped' },
        ABORT: { target: 'idle', actions: 'signalDrop' },
      },
      initial: 'thinking',
      states: {
        thinking: { on: { HINT: 'hintingRow' } },
        hintingRow: { entry: ['markHelped', 'signalHelp'], on: { HINT: 'hintingCell' } },
        hintingCell: {},
        showingSolution: {
          entry: ['markHelped', 'signalHelp'],
          after: {
            solutionStep: { target: 'showingSolution', reenter: true, actions: ['pressNextOfSolution', 'signalPress'] },
          },
          on: { STOP_SOLUTION: 'thinking', HINT: 'hintingCell' },
        },
      },
    },
    won: {
      on: {
        RESTART: { target: 'playing', actions: 'restart' },
        GO_FOR_PAR: { target: 'playing', actions: 'goForPar' },
        // The win stands, but the player has now seen the solution, so a replay of this board is helped.
        REVIEW: { actions: 'signalHelp' },
      },
    },
  },
});
