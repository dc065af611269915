import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate';
import { beginGame, bestMove, type Game, type Move, play, positionOf, rewind } from '@/lib/quadulo/game';
import { GUIDED_PICKS } from '@/lib/quadulo/guide';
import { canPick, isNewLevel, isOver, type Objection, objectionTo, requiredOf } from '@/lib/quadulo/rules';
import { withHelp } from '@/lib/shared/definition';
import { eventOf, type HelpedElsewhereEvent, updateGame } from '@/lib/shared/machine';
import type { Attempt } from '@/lib/shared/save';

export interface RefusedPick {
  cell: number;
  objection: Objection;
  /** Counts refusals in a row, so that the page notices when the same pick is refused again. */
  count: number;
}

interface Context {
  /** Absent only in the `waiting` state. */
  game?: Game;
  hint?: Move;
  refused?: RefusedPick;
}

export type QuaduloEvent =
  /** `guided` is for a player's first game. */
  | { type: 'START'; game: Game; guided?: boolean }
  | HelpedElsewhereEvent
  | { type: 'RESTART'; attempt: Attempt }
  | { type: 'PICK'; cell: number }
  /** Continues a finished game from an earlier position. The result of its first ending stands. */
  | { type: 'REVIVE'; cleared: number }
  | { type: 'UNDO' | 'HINT' | 'REVIEW' | 'VIEW_GRID' | 'SKIP_GUIDE' };

export type QuaduloSignal =
  { type: 'picked'; value: number } | { type: 'levelledUp' | 'refused' | 'undone' | 'helped' | 'ended' };

/** The context for a new position. A hint and a refusal apply only to the position before, so they are cleared. */
const contextFor = (game: Game | undefined): Context => ({ game, hint: undefined, refused: undefined });

export const quaduloMachine = setup({
  types: { context: {} as Context, events: {} as QuaduloEvent, emitted: {} as QuaduloSignal },
  // The summary dialog waits this long, so that the player sees the last move and a quick extra tap does not hit it.
  delays: { lastLook: 900 },
  guards: {
    hasRunOut: ({ context: { game } }) => game !== undefined && isOver(positionOf(game)),
    startsFinished: ({ event }) => event.type === 'START' && isOver(positionOf(event.game)),
    startsGuided: ({ event }) => event.type === 'START' && event.guided === true,
    isGuideComplete: ({ context: { game } }) => game !== undefined && game.moves.length >= GUIDED_PICKS,
    canPick: ({ context: { game }, event }) =>
      game !== undefined && event.type === 'PICK' && canPick(positionOf(game), event.cell),
    hasMoves: ({ context }) => Boolean(context.game?.moves.length),
    isEarlierPosition: ({ context: { game }, event }) =>
      game !== undefined && event.type === 'REVIVE' && event.cleared in game.moves,
  },
  actions: {
    start: assign(({ event }) => contextFor(eventOf(event, 'START').game)),
    restart: assign(({ context: { game }, event }) =>
      contextFor(game && { ...beginGame(game.puzzle, eventOf(event, 'RESTART').attempt), beat: game.beat }),
    ),
    pick: enqueueActions(({ context: { game }, event, enqueue }) => {
      assertEvent(event, 'PICK');
      if (!game) return;
      const next = play(game, event.cell);
      enqueue.assign(contextFor(next));
      enqueue.emit({ type: 'picked', value: requiredOf(positionOf(game)) });
      if (isNewLevel(positionOf(next))) enqueue.emit({ type: 'levelledUp' });
    }),
    refuse: assign(({ context: { game, refused }, event }) => {
      assertEvent(event, 'PICK');
      const objection = game && objectionTo(positionOf(game), event.cell);
      return { refused: objection && { cell: event.cell, objection, count: (refused?.count ?? 0) + 1 } };
    }),
    undo: assign(({ context: { game } }) => contextFor(game && rewind(game, game.moves.length - 1))),
    revive: assign(({ context: { game }, event }) =>
      contextFor(game && rewind(game, eventOf(event, 'REVIVE').cleared)),
    ),
    hint: assign(({ context: { game } }) => ({ hint: game && bestMove(positionOf(game)), refused: undefined })),
    markHelped: assign(updateGame(withHelp)),
    signalRefusal: emit({ type: 'refused' }),
    signalUndo: emit({ type: 'undone' }),
    signalHelp: emit({ type: 'helped' }),
    signalEnd: emit({ type: 'ended' }),
  },
}).createMachine({
  id: 'quadulo',
  context: {},
  initial: 'waiting',
  on: {
    START: [
      { guard: 'startsFinished', target: '.over.summary', actions: 'start' },
      { guard: 'startsGuided', target: '.playing.guided', actions: 'start' },
      { target: '.playing', actions: 'start' },
    ],
  },
  states: {
    waiting: {},
    playing: {
      always: { guard: 'hasRunOut', target: 'over', actions: 'signalEnd' },
      on: {
        PICK: [{ guard: 'canPick', actions: 'pick' }, { actions: ['refuse', 'signalRefusal'] }],
        UNDO: { guard: 'hasMoves', actions: ['undo', 'markHelped', 'signalHelp', 'signalUndo'] },
        HINT: { actions: ['hint', 'markHelped', 'signalHelp'] },
        HELPED_ELSEWHERE: { actions: 'markHelped' },
        RESTART: { actions: 'restart' },
      },
      initial: 'free',
      states: {
        guided: { always: { guard: 'isGuideComplete', target: 'free' }, on: { SKIP_GUIDE: 'free' } },
        free: {},
      },
    },
    over: {
      on: {
        REVIEW: '.reviewing',
        REVIVE: {
          guard: 'isEarlierPosition',
          target: 'playing',
          actions: ['revive', 'markHelped', 'signalHelp', 'signalUndo'],
        },
        RESTART: { target: 'playing', actions: 'restart' },
      },
      initial: 'ranOut',
      states: {
        ranOut: { after: { lastLook: 'summary' } },
        summary: { on: { VIEW_GRID: 'viewing' } },
        viewing: { on: { PICK: { actions: ['refuse', 'signalRefusal'] } } },
        // The review shows a better move, so another attempt at this start counts as helped. This result is unchanged.
        reviewing: { entry: 'signalHelp', on: { VIEW_GRID: 'viewing' } },
      },
    },
  },
});
