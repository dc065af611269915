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
  BUZZ,
  type Cue,
  ECHO,
  gapLength,
  type Pad,
  ROUND_PAUSE,
  sequenceOf,
  type Sound,
  stepLength,
} from '@/lib/simon/sequence';

/** The game that Start begins. */
export type Deal = Pick<Game, 'puzzle' | 'chosen'>;

interface Context {
  /** Absent until the link has been read. */
  next?: Deal;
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
  /** `WAKE` also switches the toy on, and puts away any game. */
  | { type: 'DEAL' | 'WAKE'; deal: Deal }
  | { type: 'SET_RULES'; rules: Partial<Rules> }
  | { type: 'PRESS'; pad: Pad }
  | { type: 'SET_PACE'; slow: boolean }
  | { type: 'POWER' | 'RESET' | 'PAUSE' | 'CONTINUE' | 'HINT' | 'SKIP' }
  | HelpedElsewhereEvent
  | { type: 'HOLD_CTRL' | 'RELEASE_CTRL' | 'OPEN_CHEATS' | 'CLOSE_CHEATS' };

export type SimonSignal = Sound | { type: 'stopped' | 'helped'; game: Game };

const cue = (params: Cue): { type: 'cue'; params: Cue } => ({ type: 'cue', params });
const endRound = (params: Round): { type: 'endRound'; params: Round } => ({ type: 'endRound', params });
const arrives = (params: Outcome): { type: 'arrives'; params: Outcome } => ({ type: 'arrives', params });

/** A sequence that the player asked for is dealt again, until it is won. */
const keepChosen = ({ context: { game, next } }: { context: Context }): Pick<Context, 'next'> => ({
  next: game?.chosen ? { puzzle: game.puzzle, chosen: true } : next,
});

export const simonMachine = setup({
  types: { context: {} as Context, events: {} as SimonEvent, emitted: {} as SimonSignal },
  delays: {
    roundPause: ROUND_PAUSE,
    step: ({ context }) => stepLength(context.sequence.length, context.slow),
    gap: ({ context }) => gapLength(context.slow),
    echo: ECHO,
    buzz: BUZZ,
    resetNotice: 1500,
    ctrlHold: 600,
  },
  guards: {
    arrives: ({ event }, outcome: Outcome) => event.type === 'RESTORE' && outcomeOf(event.game) === outcome,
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
    deal: assign(({ event }) => ({ next: eventOf(event, ['DEAL', 'WAKE']).deal })),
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
      enqueue.emit({ type: 'lit', pad: event.pad, length: ECHO });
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
  on: { SET_PACE: { actions: 'setPace' }, SET_RULES: { actions: 'setRules' }, DEAL: { actions: 'deal' } },
  states: {
    toy: {
      initial: 'off',
      // In every state, since another tab may move the game on.
      on: {
        WAKE: { target: '.on.idle', actions: 'deal' },
        RESTORE: [
          { guard: arrives('won'), target: '.on.won.resting', actions: 'load' },
          { guard: arrives('lost'), target: '.on.lost.resting', actions: 'load' },
          { guard: arrives('unfinished'), target: '.on.playing.paused', actions: 'load' },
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
                // A game ends before another starts, so that its level is always recorded.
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
                      // A bounce after the last step is no mistake.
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
