import { assign, emit, enqueueActions, fromPromise, raise, setup, stateIn } from 'xstate';
import { knuthGuess } from '@/lib/light-m-up/deduction';
import {
  draftOf,
  EMPTY,
  EMPTY_DRAFT,
  type Game,
  isBlank,
  isFull,
  type Phase,
  phaseOf,
  removeLast,
  rowsOf,
  setBulb,
} from '@/lib/light-m-up/game';
import { canEndMatch, endMatch, hideCode, isMatch, type MatchGame, nextRound } from '@/lib/light-m-up/match';
import { type Code, COLOURS, isCode } from '@/lib/light-m-up/rules';
import { withHelp } from '@/lib/shared/definition';
import { eventOf, type HelpedElsewhereEvent, type StartEvent, updateGame } from '@/lib/shared/machine';

export type Refusal = 'rowFull' | 'rowNotFull' | 'colourRepeated';
/** What a move did, or why it was refused. The page turns it into a sound and a message. */
export type Feedback =
  | Refusal
  | 'picked'
  | 'removed'
  | 'checked'
  | 'hinted'
  | 'cluesShown'
  | 'won'
  | 'lost'
  | 'hidden'
  | 'swapped'
  | 'matchEnded';

interface Context {
  /** Absent only in the `waiting` state. */
  game?: Game;
  /**
   * The latest feedback to the player. `turn` rises each time, so that the page notices the same feedback twice in a
   * row.
   */
  last?: { type: Feedback; turn: number };
}

export type LightMUpEvent =
  | StartEvent<Game>
  | HelpedElsewhereEvent
  | { type: 'PICK'; colour: number }
  | { type: 'POINT' | 'TAKE_OUT'; place: number }
  | { type: 'REMOVE' | 'CHECK' | 'HINT' | 'TOGGLE_CLUES' | 'GIVE_UP' }
  | { type: 'NEXT_ROUND' | 'END_MATCH' };

function gameOf({ game }: Context): Game {
  if (!game) throw new Error('No game has been started.');
  return game;
}

const report = <T extends Feedback>(feedback: T): { type: 'report'; params: T } => ({
  type: 'report',
  params: feedback,
});

const updateMatch = (change: (game: MatchGame) => MatchGame): ReturnType<typeof updateGame<Game, LightMUpEvent>> =>
  updateGame((game) => (isMatch(game) ? change(game) : game));

const fillWithHint = { type: 'fill', params: ({ event }: { event: { output: Code } }) => event.output } as const;

const refuseRow = [{ guard: 'hasGaps', actions: report('rowNotFull') }, { actions: report('colourRepeated') }] as const;

const betweenRounds = {
  NEXT_ROUND: { guard: 'matchGoesOn', target: 'hiding', actions: ['nextRound', report('swapped')] },
} as const;

const endMatchActions = ['endMatch', report('matchEnded')] as const;

export const lightMUpMachine = setup({
  types: { context: {} as Context, events: {} as LightMUpEvent, emitted: {} as { type: Feedback | 'helped' } },
  actors: {
    findHint: fromPromise<Code, Game>(({ input, signal }) =>
      knuthGuess(input.puzzle.repeats, rowsOf(input), async () => {
        await new Promise((resume) => setTimeout(resume));
        signal.throwIfAborted();
      }),
    ),
  },
  guards: {
    startsInPhase: ({ event }, phase: Phase) => event.type === 'START' && phaseOf(event.game) === phase,
    isWon: ({ context }) => phaseOf(gameOf(context)) === 'won',
    isLost: ({ context }) => phaseOf(gameOf(context)) === 'lost',
    hasGuessed: ({ context }) => gameOf(context).guesses.length > 0,
    hasBulbs: ({ context }) => !isBlank(gameOf(context).draft),
    hasGaps: ({ context }) => !isFull(gameOf(context).draft),
    hasNoRoom: ({ context }) => gameOf(context).draft.cursor === undefined,
    isColour: ({ event }) => event.type === 'PICK' && COLOURS.includes(event.colour),
    isPlace: ({ event }) => 'place' in event && event.place in EMPTY_DRAFT.bulbs,
    isValidCode: ({ context }) => isCode(gameOf(context).draft.bulbs, gameOf(context).puzzle.repeats),
    isSolo: ({ context }) => !isMatch(gameOf(context)),
    matchGoesOn: ({ context }) => gameOf(context).match?.ended === false,
    canEndAfter: ({ context: { game } }, phase: Phase) =>
      game !== undefined && isMatch(game) && canEndMatch(game) && phaseOf(endMatch(game)) === phase,
    checkIsQueued: stateIn({ playing: { row: { thinking: 'checkQueued' } } }),
  },
  actions: {
    start: assign(({ event }) => ({ game: eventOf(event, 'START').game, last: undefined })),
    pick: assign(
      updateGame(({ draft }, event) => ({ draft: setBulb(draft, draft.cursor ?? 0, eventOf(event, 'PICK').colour) })),
    ),
    point: assign(updateGame(({ draft }, event) => ({ draft: { ...draft, cursor: eventOf(event, 'POINT').place } }))),
    takeOut: assign(
      updateGame(({ draft }, event) => ({ draft: setBulb(draft, eventOf(event, 'TAKE_OUT').place, EMPTY) })),
    ),
    remove: assign(updateGame(({ draft }) => ({ draft: removeLast(draft) }))),
    fill: assign(({ context }, code: Code) => ({ game: { ...gameOf(context), draft: draftOf(code) } })),
    check: assign(updateGame(({ guesses, draft }) => ({ guesses: [...guesses, draft.bulbs], draft: EMPTY_DRAFT }))),
    giveUp: assign(updateGame(() => ({ gaveUp: true, draft: EMPTY_DRAFT }))),
    hideCode: assign(updateMatch(hideCode)),
    nextRound: assign(updateMatch(nextRound)),
    endMatch: assign(updateMatch(endMatch)),
    markHelped: assign(updateGame(withHelp)),
    signalHelp: emit({ type: 'helped' }),
    report: enqueueActions(({ context, enqueue }, type: Feedback) => {
      enqueue.assign({ last: { type, turn: (context.last?.turn ?? 0) + 1 } });
      enqueue.emit({ type });
    }),
  },
}).createMachine({
  id: 'light-m-up',
  context: {},
  initial: 'waiting',
  on: {
    START: [
      { guard: { type: 'startsInPhase', params: 'hiding' }, target: '.hiding', actions: 'start' },
      { guard: { type: 'startsInPhase', params: 'won' }, target: '.won', actions: 'start' },
      { guard: { type: 'startsInPhase', params: 'lost' }, target: '.lost', actions: 'start' },
      { target: '.playing', actions: 'start' },
    ],
    // The match ends on its last finished round, so it goes to the state in which that round ended.
    END_MATCH: [
      { guard: { type: 'canEndAfter', params: 'won' }, target: '.won', actions: endMatchActions },
      { guard: { type: 'canEndAfter', params: 'lost' }, target: '.lost', actions: endMatchActions },
    ],
  },
  states: {
    waiting: {},
    hiding: {
      on: {
        PICK: [
          { guard: 'hasNoRoom', actions: report('rowFull') },
          { guard: 'isColour', actions: ['pick', report('picked')] },
        ],
        TAKE_OUT: { guard: 'isPlace', actions: ['takeOut', report('removed')] },
        REMOVE: { guard: 'hasBulbs', actions: ['remove', report('removed')] },
        POINT: { guard: 'isPlace', actions: 'point' },
        CHECK: [{ guard: 'isValidCode', target: 'playing', actions: ['hideCode', report('hidden')] }, ...refuseRow],
      },
    },
    playing: {
      type: 'parallel',
      always: [
        { guard: 'isWon', target: 'won', actions: report('won') },
        { guard: 'isLost', target: 'lost', actions: report('lost') },
      ],
      on: { GIVE_UP: { guard: 'hasGuessed', actions: 'giveUp' }, HELPED_ELSEWHERE: { actions: 'markHelped' } },
      states: {
        row: {
          initial: 'filling',
          // Targeting `filling` leaves `thinking`, so a player who changes a bulb cancels the search for a hint.
          on: {
            PICK: [
              { guard: 'hasNoRoom', actions: report('rowFull') },
              { guard: 'isColour', target: '.filling', actions: ['pick', report('picked')] },
            ],
            TAKE_OUT: { guard: 'isPlace', target: '.filling', actions: ['takeOut', report('removed')] },
            REMOVE: { guard: 'hasBulbs', target: '.filling', actions: ['remove', report('removed')] },
            POINT: { guard: 'isPlace', actions: 'point' },
          },
          states: {
            filling: {
              on: {
                HINT: { guard: 'isSolo', target: 'thinking' },
                CHECK: [{ guard: 'isValidCode', actions: ['check', report('checked')] }, ...refuseRow],
              },
            },
            thinking: {
              entry: ['markHelped', 'signalHelp'],
              invoke: {
                src: 'findHint',
                input: ({ context }) => gameOf(context),
                onDone: [
                  { guard: 'checkIsQueued', target: 'filling', actions: [fillWithHint, raise({ type: 'CHECK' })] },
                  { target: 'filling', actions: [fillWithHint, report('hinted')] },
                ],
              },
              initial: 'searching',
              states: { searching: { on: { CHECK: 'checkQueued' } }, checkQueued: {} },
            },
          },
        },
        clues: {
          initial: 'hidden',
          states: {
            hidden: { on: { TOGGLE_CLUES: { guard: 'isSolo', target: 'shown' } } },
            shown: { entry: ['markHelped', 'signalHelp', report('cluesShown')], on: { TOGGLE_CLUES: 'hidden' } },
          },
        },
      },
    },
    won: { on: betweenRounds },
    lost: { on: betweenRounds },
  },
});
