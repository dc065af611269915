import { and, assign, emit, enqueueActions, setup } from 'xstate';
import { eventOf, type HelpedElsewhereEvent } from '@/lib/shared/machine';
import { BUZZ_MS, type Cue, ECHO_MS, type Pad, ROUND_PAUSE_MS, type Sound, stepLength } from '@/lib/simon/sequence';
import { afterTurn, MISS, type TurnsGame, turnStateOf, winnerOf } from '@/lib/simon/turns';

interface Context {
  /** Absent until the link has been read. */
  game?: TurnsGame;
  /** How many steps the player has repeated in this turn. */
  position: number;
  lit?: Pad;
}

export type TurnsEvent =
  | { type: 'LOAD'; game: TurnsGame }
  | HelpedElsewhereEvent
  | { type: 'PRESS'; pad: Pad }
  | { type: 'POWER' | 'START' | 'RESET' | 'LOOK_AWAY' };

const stepsOf = ({ game }: Context): Pad[] => (game ? turnStateOf(game).sequence : []);
const cue = (params: Cue): { type: 'cue'; params: Cue } => ({ type: 'cue', params });

/** The first step is played only once, so it always has the length of the slow pace. */
const FIRST_STEP_MS = stepLength(1, true);

export const turnsMachine = setup({
  types: { context: {} as Context, events: {} as TurnsEvent, emitted: {} as Sound | { type: 'dropped' } },
  // Presses are ignored during `handOver` and `outNotice`. Otherwise a double tap, or the rest of a quick run of taps,
  // would put the next player out.
  delays: {
    roundPause: ROUND_PAUSE_MS,
    step: FIRST_STEP_MS,
    echo: ECHO_MS,
    handOver: 600,
    buzz: BUZZ_MS,
    outNotice: BUZZ_MS + 600,
  },
  guards: {
    loadsWonGame: ({ event }) => event.type === 'LOAD' && winnerOf(event.game) !== undefined,
    loadsStartedGame: ({ event }) => event.type === 'LOAD' && event.game.turns.length > 0,
    isUntouched: ({ context }) => context.game?.turns.length === 0,
    isWrong: ({ context, event }) => event.type === 'PRESS' && event.pad !== stepsOf(context)[context.position],
    isLastStep: ({ context }) => context.position === stepsOf(context).length - 1,
    twoAreLeft: ({ context: { game } }) => game !== undefined && turnStateOf(game).queue.length === 2,
  },
  actions: {
    load: assign(({ event }) => ({ game: eventOf(event, 'LOAD').game, position: 0 })),
    advance: assign({ position: ({ context }) => context.position + 1 }),
    rewind: assign({ position: 0 }),
    addStep: assign(({ context: { game }, event }) => ({ game: game && afterTurn(game, eventOf(event, 'PRESS').pad) })),
    putOut: assign(({ context: { game } }) => ({ game: game && afterTurn(game, MISS) })),
    playFirstStep: enqueueActions(({ context, enqueue }) => {
      const [pad] = stepsOf(context);
      enqueue.assign({ lit: pad });
      enqueue.emit({ type: 'lit', pad, length: FIRST_STEP_MS });
    }),
    echoPress: enqueueActions(({ event, enqueue }) => {
      const { pad } = eventOf(event, 'PRESS');
      enqueue.assign({ lit: pad });
      enqueue.emit({ type: 'lit', pad, length: ECHO_MS });
    }),
    revealStep: assign({ lit: ({ context }) => stepsOf(context)[context.position] }),
    darken: assign({ lit: undefined }),
    cue: emit((_, name: Cue) => ({ type: 'cue' as const, cue: name })),
    silence: emit({ type: 'silenced' }),
    drop: emit({ type: 'dropped' }),
  },
}).createMachine({
  id: 'simon-turns',
  context: { position: 0 },
  initial: 'off',
  // `LOAD` is accepted in every state, because another tab can change the saved game at any time.
  on: {
    LOAD: [
      { guard: 'loadsWonGame', target: '.on.won', actions: 'load' },
      { guard: 'loadsStartedGame', target: '.on.playing.repeating', actions: 'load' },
      { target: '.on.idle', actions: 'load' },
    ],
  },
  states: {
    off: { tags: 'off', on: { POWER: { target: 'on', actions: cue('power') } } },
    on: {
      initial: 'idle',
      // Neither event changes `game`. The page loads a new one after `RESET`, and sends `RESET` before `POWER`.
      on: { POWER: { target: 'off', actions: 'silence' }, RESET: { target: '.idle', actions: ['silence', 'drop'] } },
      states: {
        idle: {
          tags: 'idle',
          initial: 'ready',
          on: { PRESS: '.echoing', START: { guard: 'isUntouched', target: 'playing', actions: cue('start') } },
          states: { ready: {}, echoing: { entry: 'echoPress', exit: 'darken', after: { echo: 'ready' } } },
        },
        playing: {
          id: 'playing',
          initial: 'showing',
          states: {
            showing: {
              tags: 'showing',
              initial: 'waiting',
              // The first step is played only once. So if the tab is hidden or a dialog opens, the game waits for Start
              // again.
              on: { LOOK_AWAY: { target: '#simon-turns.on.idle', actions: 'silence' } },
              states: {
                waiting: { after: { roundPause: 'step' } },
                step: { entry: 'playFirstStep', exit: 'darken', after: { step: '#playing.repeating' } },
              },
            },
            repeating: {
              tags: 'listening',
              entry: 'rewind',
              initial: 'ready',
              on: {
                PRESS: [
                  { guard: and(['isWrong', 'twoAreLeft']), target: 'lastOut', actions: 'putOut' },
                  { guard: 'isWrong', target: 'out', actions: 'putOut' },
                  { guard: 'isLastStep', target: 'adding', actions: 'advance' },
                  { target: '.echoing', actions: 'advance' },
                ],
              },
              states: { ready: {}, echoing: { entry: 'echoPress', exit: 'darken', after: { echo: 'ready' } } },
            },
            adding: {
              tags: ['listening', 'adding'],
              entry: 'echoPress',
              exit: 'darken',
              after: { echo: { actions: 'darken' } },
              on: { PRESS: { target: 'handingOver', actions: 'addStep' } },
            },
            handingOver: {
              tags: ['showing', 'cleared'],
              entry: 'echoPress',
              exit: 'darken',
              after: { echo: { actions: 'darken' }, handOver: 'repeating' },
            },
            // The right pad is not lit here, because that would help the next player.
            out: { tags: ['showing', 'mistake'], entry: cue('mistake'), after: { outNotice: 'repeating' } },
            lastOut: {
              tags: ['showing', 'mistake'],
              entry: ['revealStep', cue('mistake')],
              exit: 'darken',
              after: { buzz: { target: '#simon-turns.on.won', actions: cue('win') } },
            },
          },
        },
        won: { tags: 'won' },
      },
    },
  },
});
