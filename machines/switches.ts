import { assertEvent, assign, emit, setup } from 'xstate';
import type { Attempt } from '@/lib/shared/save';
import { boardOf, type Game, isBegun, isWon } from '@/lib/switches/game';
import { isCell } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';

interface Context {
  /** Absent only while idle. */
  game?: Game;
}

export type SwitchesEvent =
  | { type: 'START'; game: Game }
  | { type: 'RESTART'; attempt: Attempt }
  | { type: 'PRESS'; cell: number }
  | { type: 'UNDO' | 'REDO' | 'HINT' | 'SHOW_SOLUTION' | 'STOP_SOLUTION' | 'HELPED_ELSEWHERE' | 'ABORT' | 'REVIEW' };

export type SwitchesSignal = { type: 'pressed'; cell: number } | { type: 'undone' | 'helped' | 'won' | 'dropped' };

function change({ game }: Context, changes: (game: Game) => Partial<Game>): Context {
  return { game: game && { ...game, ...changes(game) } };
}

const pressed = ({ moves }: Game, cells: readonly number[]): Partial<Game> => ({
  moves: [...moves, ...cells],
  undone: [],
});

export const switchesMachine = setup({
  types: { context: {} as Context, events: {} as SwitchesEvent, emitted: {} as SwitchesSignal },
  delays: { solutionStep: 450 },
  guards: {
    allLit: ({ context: { game } }) => game !== undefined && isWon(game),
    arrivesWon: ({ event }) => event.type === 'START' && isWon(event.game),
    onBoard: ({ context: { game }, event }) =>
      game !== undefined && event.type === 'PRESS' && isCell(game.puzzle.start, event.cell),
    hasMoves: ({ context }) => Boolean(context.game?.moves.length),
    wasRestarted: ({ context }) => context.game?.earlier !== undefined,
    hasUndone: ({ context }) => Boolean(context.game?.undone.length),
  },
  actions: {
    start: assign(({ event }) => {
      assertEvent(event, 'START');
      return { game: event.game };
    }),
    restart: assign(({ context, event }) => {
      assertEvent(event, 'RESTART');
      return change(context, (game) => {
        const { attempt, moves, undone, earlier } = game;
        const kept = isBegun(game) ? [...(earlier ?? []), { attempt, moves, undone }] : earlier;
        // A win has its result, and needs no bringing back.
        return { attempt: event.attempt, moves: [], undone: [], earlier: isWon(game) ? undefined : kept };
      });
    }),
    undoRestart: assign(({ context }) =>
      change(context, ({ attempt, earlier = [] }) => {
        const go = earlier[earlier.length - 1];
        const helped = attempt.helped || go.attempt.helped;
        return {
          ...go,
          attempt: { ...go.attempt, helped },
          earlier: earlier.length > 1 ? earlier.slice(0, -1) : undefined,
        };
      }),
    ),
    clear: assign({ game: undefined }),
    press: assign(({ context, event }) => {
      assertEvent(event, 'PRESS');
      return change(context, (game) => pressed(game, [event.cell]));
    }),
    pressNextOfSolution: assign(({ context }) =>
      change(context, (game) => pressed(game, shortestSolution(boardOf(game))?.slice(0, 1) ?? [])),
    ),
    undo: assign(({ context }) =>
      change(context, ({ moves, undone }) => ({ moves: moves.slice(0, -1), undone: [...undone, ...moves.slice(-1)] })),
    ),
    redo: assign(({ context }) =>
      change(context, ({ moves, undone }) => ({ moves: [...moves, ...undone.slice(-1)], undone: undone.slice(0, -1) })),
    ),
    markHelped: assign(({ context }) => change(context, ({ attempt }) => ({ attempt: { ...attempt, helped: true } }))),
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
        // The win stands, but another go at this board would be helped.
        REVIEW: { actions: 'signalHelp' },
      },
    },
  },
});
