import { assertEvent, assign, emit, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import { eventOf } from '@/lib/shared/machine';
import type { Attempt } from '@/lib/shared/save';
import type { Course, Page, Row } from '@/lib/smashicon/course';
import { DEFAULT_INTERVAL, type Sheet } from '@/lib/smashicon/definition';
import { fail, type Failure, type Reply } from '@/lib/smashicon/replies';
import {
  addPage,
  type Clock,
  isOver,
  needsPage,
  type Run,
  scoreOf,
  sheetOf,
  startRun,
  steer,
  type Steering,
  step,
  tick,
} from '@/lib/smashicon/run';

interface Context {
  /** What was asked for last. */
  name: string;
  interval: number;
  attempt?: Attempt;
  /** Absent while idle or loading. */
  run?: Run;
  /** What the store keeps of the run: its score at the latest hit, pause or end. */
  game?: Sheet;
  clock: Clock;
  failure?: Failure;
  /** The player looked away while the account was loading. */
  startsPaused: boolean;
}

export type SmashiconEvent =
  | { type: 'PLAY'; name: string; interval: number; attempt: Attempt }
  | { type: 'START'; course: Course; interval: number; attempt: Attempt }
  | { type: 'FRAME'; at: number }
  | { type: 'STEER'; to: Steering; at: number }
  | { type: 'PAUSE' | 'RESUME' | 'FINISH' | 'LEAVE' | 'CLEAR' };

export type SmashiconSignal = { type: 'hit'; row: Row; lane: number; at: number } | { type: 'passed' | 'finished' };

const TIME_OUT = fail({ kind: 'time-out' });
const unconnected = async (): Promise<Reply<never>> => fail({ kind: 'no-network' });

export const smashiconMachine = setup({
  types: { context: {} as Context, events: {} as SmashiconEvent, emitted: {} as SmashiconSignal },
  delays: { patience: 10_000 },
  // The page provides all three. `frames` sends a FRAME at once, and then one for each frame of the screen.
  actors: {
    loadCourse: fromPromise<Reply<Course>, string>(unconnected),
    loadPage: fromPromise<Reply<Page>, Run>(unconnected),
    frames: fromCallback(() => undefined),
  },
  guards: {
    hasRun: ({ context }) => context.run !== undefined,
    hasFailed: ({ context }) => context.failure !== undefined,
    startsPaused: ({ context }) => context.startsPaused,
    nearsNextPage: ({ context: { run } }) => run !== undefined && needsPage(run),
    crossedFinish: ({ context: { run } }) => run !== undefined && isOver(run),
  },
  actions: {
    clear: assign({
      run: undefined,
      game: undefined,
      failure: undefined,
      startsPaused: false,
      clock: { sinceStep: 0 },
    }),
    request: assign(({ event }) => {
      assertEvent(event, 'PLAY');
      return { name: event.name, interval: event.interval, attempt: event.attempt };
    }),
    start: assign(({ event }) => {
      assertEvent(event, 'START');
      return { run: startRun(event.course, event.interval), attempt: event.attempt };
    }),
    takeCourse: assign(({ context }, reply: Reply<Course>) =>
      reply.ok ? { run: startRun(reply.value, context.interval) } : { failure: reply.failure },
    ),
    // After a failure the road ends where the followers already fetched do.
    takePage: assign(({ context: { run } }, reply: Reply<Page>) => ({
      run: run && addPage(run, reply.ok ? reply.value : { followers: [] }),
      failure: reply.ok ? undefined : reply.failure,
    })),
    pauseOnStart: assign({ startsPaused: true }),
    stopClock: assign({ clock: ({ context }) => ({ sinceStep: context.clock.sinceStep }) }),
    advance: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['FRAME', 'STEER']);
      let { run } = context;
      if (!run) return;
      const { clock, due } = tick(context.clock, event.at, run.interval);
      for (const row of run.ahead.slice(0, due)) {
        if (row.lanes.includes(run.lane)) enqueue.emit({ type: 'hit', row, lane: run.lane, at: event.at });
        if (row.follower) enqueue.emit({ type: 'passed' });
        run = step(run);
      }
      if (context.attempt && scoreOf(run) > scoreOf(context.run ?? run))
        enqueue.assign({ game: sheetOf(run, context.attempt, false) });
      // With no road ahead, the run stands still until its next page comes.
      enqueue.assign({ run, clock: run.ahead.length > 0 ? clock : { ...clock, sinceStep: 0 } });
    }),
    steer: assign(({ context: { run }, event }) => ({ run: run && steer(run, eventOf(event, 'STEER').to) })),
    tally: assign(({ context: { run, attempt } }, ended: boolean) => ({
      game: run && attempt && sheetOf(run, attempt, ended),
    })),
    signalFinish: emit({ type: 'finished' }),
  },
}).createMachine({
  id: 'smashicon',
  context: { name: '', interval: DEFAULT_INTERVAL, clock: { sinceStep: 0 }, startsPaused: false },
  initial: 'idle',
  // The run's save has been erased.
  on: { CLEAR: { target: '.idle', actions: 'clear' } },
  states: {
    idle: {
      on: {
        PLAY: { target: 'loading', actions: ['clear', 'request'] },
        START: { target: 'running', actions: ['clear', 'start'] },
      },
    },
    loading: {
      invoke: {
        src: 'loadCourse',
        input: ({ context }) => context.name,
        onDone: { actions: { type: 'takeCourse', params: ({ event }) => event.output } },
      },
      after: { patience: { actions: { type: 'takeCourse', params: TIME_OUT } } },
      always: [
        { guard: 'hasRun', target: 'running' },
        { guard: 'hasFailed', target: 'idle' },
      ],
      on: { PAUSE: { actions: 'pauseOnStart' }, LEAVE: 'idle' },
    },
    running: {
      type: 'parallel',
      always: { guard: 'crossedFinish', target: 'finished' },
      on: { FINISH: 'finished' },
      states: {
        motion: {
          initial: 'starting',
          states: {
            starting: { always: [{ guard: 'startsPaused', target: 'paused' }, 'playing'] },
            playing: {
              invoke: { src: 'frames' },
              exit: 'stopClock',
              on: {
                FRAME: { actions: 'advance' },
                // Steps that fell due before the press come first, so the frame rate cannot change a score.
                STEER: { actions: ['advance', 'steer'] },
                PAUSE: { target: 'paused', actions: { type: 'tally', params: false } },
              },
            },
            paused: { on: { RESUME: 'playing' } },
          },
        },
        supply: {
          initial: 'stocked',
          states: {
            stocked: { always: { guard: 'nearsNextPage', target: 'fetching' } },
            fetching: {
              invoke: {
                src: 'loadPage',
                input: ({ context }) => context.run as Run,
                onDone: { target: 'stocked', actions: { type: 'takePage', params: ({ event }) => event.output } },
              },
              after: { patience: { target: 'stocked', actions: { type: 'takePage', params: TIME_OUT } } },
            },
          },
        },
      },
    },
    finished: {
      entry: [{ type: 'tally', params: true }, 'signalFinish'],
      on: {
        PLAY: { target: 'loading', actions: ['clear', 'request'] },
        START: { target: 'running', actions: ['clear', 'start'] },
        LEAVE: { target: 'idle', actions: 'clear' },
      },
    },
  },
});
