import { assign, emit, setup } from 'xstate';
import { eventOf, updateGame, withHelp } from '@/lib/shared/machine';
import type { Attempt } from '@/lib/shared/save';
import { boardOf, type Game, goForPar, isWon, press, redo, restart, undo, undoRestart } from '@/lib/switches/game';
import { isSwitch } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';

interface Context {
  /** Absent only while idle. */
  game?: Game;
}

export type SwitchesEvent =
  | { type: 'START'; game: Game }
  | { type: 'RESTART'; attempt: Attempt }
  | { type: 'GO_FOR_PAR'; attempt: Attempt }
  | { type: 'LAY_PATTERN'; pattern: readonly number[] }
  | { type: 'PRESS'; cell: number }
  | { type: 'UNDO' | 'REDO' | 'HINT' | 'SHOW_SOLUTION' | 'STOP_SOLUTION' | 'HELPED_ELSEWHERE' | 'ABORT' | 'REVIEW' };

export type SwitchesSignal = { type: 'pressed'; cell: number } | { type: 'undone' | 'helped' | 'won' | 'dropped' };

export const switchesMachine = setup({
  types: { context: {} as Context, events: {} as SwitchesEvent, emitted: {} as SwitchesSignal },
  delays: { solutionStep: 450 },
  guards: {
    allLit: ({ context: { game } }) => game !== undefined && isWon(game),
    arrivesWon: ({ event }) => event.type === 'START' && isWon(event.game),
    onBoard: ({ context: { game }, event }) =>
      game !== undefined && event.type === 'PRESS' && isSwitch(game.puzzle.start, event.cell),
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
    press: assign(updateGame((game, event) => press(game, [eventOf(event, 'PRESS').cell]))),
    pressNextOfSolution: assign(updateGame((game) => press(game, shortestSolution(boardOf(game))?.slice(0, 1) ?? []))),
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
        PRESS: { guard: 'onBoard', target: '.thinking', actions: ['press', 'signalPress'] },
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
        // The win stands, but another go at this board would be helped.
        REVIEW: { actions: 'signalHelp' },
      },
    },
  },
});
