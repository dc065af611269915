import { and, assertEvent, assign, emit, enqueueActions, not, setup, stateIn } from 'xstate';
import { withHelp } from '@/lib/shared/definition';
import { eventOf, type HelpedElsewhereEvent } from '@/lib/shared/machine';
import {
  afterRound,
  canSkip,
  type Game,
  levelOf,
  type Outcome,
  outcomeOf,
  type Round,
  type Rules,
} from '@/lib/simon/game';
import {
  BUZZ_MS,
  type Cue,
  ECHO_MS,
  gapLength,
  type Pad,
  ROUND_PAUSE_MS,
  sequenceOf,
  type Sound,
  stepLength,
} from '@/lib/simon/sequence';

/** The game that Start will begin. */
export type NextGame = Pick<Game, 'puzzle' | 'chosen'>;

interface Context {
  /** Absent until the link has been read. */
  next?: NextGame;
  /** Absent while off or idle. */
  game?: Game;
  /** The steps of the current round. */
  sequence: readonly Pad[];
  /** How many of them Simon has played, or the player has repeated. */
  position: number;
  lit?: Pad;
  slow: boolean;
}

export type SimonEvent =
  /** `nextSeed` is for the game after this one. */
  | { type: 'START' | 'RESTORE'; game: Game; nextSeed: string }
  /** Both set the next game. `WAKE` also switches the toy on and clears the current game. */
  | { type: 'DEAL' | 'WAKE'; next: NextGame }
  | { type: 'SET_RULES'; rules: Partial<Rules> }
  | { type: 'PRESS'; pad: Pad }
  | { type: 'SET_PACE'; slow: boolean }
  | { type: 'POWER' | 'RESET' | 'PAUSE' | 'CONTINUE' | 'HINT' | 'SKIP' }
  | HelpedElsewhereEvent
  | { type: 'HOLD_CTRL' | 'RELEASE_CTRL' | 'OPEN_CHEATS' | 'CLOSE_CHEATS' };

export type SimonSignal = Sound | { type: 'stopped' | 'helped'; game: Game };

const cue = (params: Cue): { type: 'cue'; params: Cue } => ({ type: 'cue', params });
const endRound = (params: Round): { type: 'endRound'; params: Round } => ({ type: 'endRound', params });
const restoresOutcome = (params: Outcome): { type: 'restoresOutcome'; params: Outcome } => ({
  type: 'restoresOutcome',
  params,
});

/** If the player asked for the current sequence, this makes it the next game too, so that Start plays it again. */
const keepChosen = ({ context: { game, next } }: { context: Context }): Pick<Context, 'next'> => ({
  next: game?.chosen ? { puzzle: game.puzzle, chosen: true } : next,
});

export const simonMachine = setup({
  types: { context: {} as Context, events: {} as SimonEvent, emitted: {} as SimonSignal },
  delays: {
    roundPause: ROUND_PAUSE_MS,
    step: ({ context }) => stepLength(context.sequence.length, context.slow),
    gap: ({ context }) => gapLength(context.slow),
    echo: ECHO_MS,
    buzz: BUZZ_MS,
    resetNotice: 1500,
    ctrlHold: 600,
  },
  guards: {
    restoresOutcome: ({ event }, outcome: Outcome) => event.type === 'RESTORE' && outcomeOf(event.game) === outcome,
    isWrong: ({ context, event }) => event.type === 'PRESS' && event.pad !== context.sequence[context.position],
    isStrict: ({ context }) => context.game?.puzzle.strict === true,
    isLastStep: ({ context }) => context.position === context.sequence.length - 1,
    isLastLevel: ({ context }) => context.sequence.length === context.game?.puzzle.levels,
    canSkip: ({ context: { game } }) => game !== undefined && canSkip(game),
    inGame: stateIn('#playing'),
  },
  actions: {
    load: assign(({ event }) => {
      assertEvent(event, ['START', 'RESTORE']);
      return {
        game: event.game,
        sequence: [],
        position: 0,
        next: { puzzle: { ...event.game.puzzle, seed: event.nextSeed }, chosen: false },
      };
    }),
    setNextGame: assign(({ event }) => ({ next: eventOf(event, ['DEAL', 'WAKE']).next })),
    setRules: assign(({ context: { next }, event }) => ({
      next: next && { ...next, puzzle: { ...next.puzzle, ...eventOf(event, 'SET_RULES').rules } },
    })),
    clear: assign({ game: undefined, sequence: [], position: 0 }),
    drawRound: assign(({ context: { game } }) => ({
      sequence: game ? sequenceOf(game.puzzle.seed, levelOf(game)) : [],
      position: 0,
    })),
    advance: assign({ position: ({ context }) => context.position + 1 }),
    rewind: assign({ position: 0 }),
    endRound: assign(({ context: { game } }, round: Round) => ({ game: game && afterRound(game, round) })),
    playStep: enqueueActions(({ context: { sequence, position, slow }, enqueue }) => {
      enqueue.assign({ lit: sequence[position] });
      enqueue.emit({ type: 'lit', pad: sequence[position], length: stepLength(sequence.length, slow) });
    }),
    echoPress: enqueueActions(({ event, enqueue }) => {
      assertEvent(event, 'PRESS');
      enqueue.assign({ lit: event.pad });
      enqueue.emit({ type: 'lit', pad: event.pad, length: ECHO_MS });
    }),
    revealStep: assign({ lit: ({ context }) => context.sequence[context.position] }),
    darken: assign({ lit: undefined }),
    markHelped: enqueueActions(({ context: { game }, enqueue }) => {
      if (!game) return;
      enqueue.assign({ game: withHelp(game) });
      enqueue.emit({ type: 'helped', game });
    }),
    stopGame: enqueueActions(({ context: { game }, enqueue }) => {
      if (!game || outcomeOf(game) !== 'unfinished') return;
      enqueue.assign(keepChosen);
      enqueue.emit({ type: 'stopped', game: { ...game, stopped: true } });
    }),
    keepChosen: assign(keepChosen),
    setPace: assign(({ event }) => ({ slow: eventOf(event, 'SET_PACE').slow })),
    cue: emit((_, name: Cue) => ({ type: 'cue' as const, cue: name })),
    silence: emit({ type: 'silenced' }),
  },
}).createMachine({
  id: 'simon',
  type: 'parallel',
  context: { sequence: [], position: 0, slow: false },
  on: { SET_PACE: { actions: 'setPace' }, SET_RULES: { actions: 'setRules' }, DEAL: { actions: 'setNextGame' } },
  states: {
    toy: {
      initial: 'off',
      // These are accepted in every state, because another tab can change the saved game at any time.
      on: {
        WAKE: { target: '.on.idle', actions: 'setNextGame' },
        RESTORE: [
          { guard: restoresOutcome('won'), target: '.on.won.resting', actions: 'load' },
          { guard: restoresOutcome('lost'), target: '.on.lost.resting', actions: 'load' },
          { guard: restoresOutcome('unfinished'), target: '.on.playing.paused', actions: 'load' },
        ],
      },
      states: {
        off: {
          tags: 'off',
          entry: 'clear',
          on: {
            POWER: { target: 'on', actions: cue('power') },
          },
        },
        on: {
          initial: 'idle',
          on: {
            POWER: { target: 'off', actions: ['silence', 'stopGame'] },
            RESET: { target: '.idle.reset', actions: ['silence', 'stopGame'] },
            START: { target: '.playing', actions: ['silence', 'load', cue('start')] },
          },
          states: {
            idle: {
              tags: 'idle',
              entry: 'clear',
              initial: 'ready',
              on: { PRESS: '.echoing' },
              states: {
                ready: {},
                reset: { tags: 'reset', after: { resetNotice: 'ready' } },
                echoing: { entry: 'echoPress', exit: 'darken', after: { echo: 'ready' } },
              },
            },
            playing: {
              id: 'playing',
              initial: 'showing',
              on: {
                // `START` is ignored during a game. The game must end first, so that its level is always recorded.
                START: {},
                PAUSE: { target: '.paused', actions: 'silence' },
                HINT: { target: '.showing', actions: ['silence', 'markHelped'] },
                SKIP: { guard: 'canSkip', target: '.showing', actions: ['silence', 'markHelped', endRound('skipped')] },
                HELPED_ELSEWHERE: { actions: 'markHelped' },
              },
              states: {
                showing: {
                  tags: 'showing',
                  entry: 'drawRound',
                  initial: 'waiting',
                  states: {
                    buzzing: { tags: 'mistake', entry: cue('mistake'), after: { buzz: 'waiting' } },
                    waiting: { after: { roundPause: 'step' } },
                    step: {
                      entry: 'playStep',
                      exit: 'darken',
                      after: {
                        step: [
                          { guard: 'isLastStep', target: '#playing.listening' },
                          { target: 'gap', actions: 'advance' },
                        ],
                      },
                    },
                    gap: { after: { gap: 'step' } },
                  },
                },
                listening: {
                  tags: 'listening',
                  entry: 'rewind',
                  initial: 'ready',
                  on: {
                    PRESS: [
                      { guard: and(['isWrong', 'isStrict']), target: '#lost', actions: endRound('missed') },
                      { guard: 'isWrong', target: 'showing.buzzing', actions: endRound('missed') },
                      {
                        guard: and(['isLastStep', 'isLastLevel']),
                        target: '#won',
                        actions: ['advance', endRound('repeated')],
                      },
                      { guard: 'isLastStep', target: '.cleared', actions: ['advance', endRound('repeated')] },
                      { target: '.echoing', actions: 'advance' },
                    ],
                  },
                  states: {
                    ready: {},
                    echoing: { entry: 'echoPress', exit: 'darken', after: { echo: 'ready' } },
                    cleared: {
                      tags: 'cleared',
                      entry: 'echoPress',
                      exit: 'darken',
                      // Presses are ignored here, so that a double tap on the last step does not count as a mistake.
                      on: { PRESS: {} },
                      after: { echo: '#playing.showing' },
                    },
                  },
                },
                paused: { tags: 'paused', entry: 'rewind', on: { CONTINUE: 'showing' } },
              },
            },
            won: {
              id: 'won',
              tags: 'won',
              initial: 'echoing',
              states: {
                echoing: { entry: ['echoPress', cue('win')], exit: 'darken', after: { echo: 'resting' } },
                resting: {},
              },
            },
            lost: {
              id: 'lost',
              tags: 'lost',
              entry: 'keepChosen',
              initial: 'buzzing',
              states: {
                buzzing: {
                  tags: 'mistake',
                  entry: ['revealStep', cue('mistake'), cue('loss')],
                  exit: 'darken',
                  after: { buzz: 'resting' },
                },
                resting: {},
              },
            },
          },
        },
      },
    },
    cheats: {
      initial: 'hidden',
      on: { OPEN_CHEATS: { guard: 'inGame', target: '.open' }, CLOSE_CHEATS: '.hidden' },
      states: {
        hidden: { on: { HOLD_CTRL: { guard: 'inGame', target: 'arming' } } },
        arming: {
          on: { RELEASE_CTRL: 'hidden' },
          after: { ctrlHold: [{ guard: 'inGame', target: 'open' }, { target: 'hidden' }] },
        },
        open: { always: { guard: not('inGame'), target: 'hidden' } },
      },
    },
  },
});
