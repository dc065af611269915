import { assertEvent, assign, emit, enqueueActions, fromCallback, fromPromise, not, setup } from 'xstate';
import { eventOf, type HelpedElsewhereEvent } from '@/lib/shared/machine';
import type { Attempt } from '@/lib/shared/save';
import type { Account } from '@/lib/smashicon/account';
import { type Copy, type Course, courseOfCopy, courseOfProfile, type Row } from '@/lib/smashicon/course';
import { DEFAULT_INTERVAL, type RunScore } from '@/lib/smashicon/definition';
import {
  fail,
  type Failure,
  isTemporary,
  isUnreachable,
  type Page,
  type Profile,
  type Reply,
} from '@/lib/smashicon/replies';
import {
  addPage,
  type Clock,
  endRoad,
  isOver,
  needsPage,
  type Run,
  runScoreOf,
  scoreOf,
  startRun,
  steer,
  type Steering,
  step,
  tick,
} from '@/lib/smashicon/run';

interface Context {
  /** The account name in the latest `PLAY` event. */
  name: string;
  interval: number;
  attempt?: Attempt;
  /** The profile of the account that is being loaded. */
  profile?: Profile;
  /** Absent while idle or loading. */
  run?: Run;
  /** The part of the run that is saved: its score at the latest hit, pause or end. */
  game?: RunScore;
  clock: Clock;
  /** Why the latest request failed. It is cleared when a page arrives, or a saved copy supplies what was missing. */
  failure?: Failure;
  /** How many requests for a page have failed in a row. */
  failures: number;
  /** Whether `PAUSE` came while the account was loading, as it does when the tab is hidden. */
  startsPaused: boolean;
}

export type SmashiconEvent =
  | { type: 'PLAY'; name: string; interval: number; attempt: Attempt }
  | { type: 'START'; course: Course; interval: number; attempt: Attempt }
  | HelpedElsewhereEvent
  | { type: 'FRAME'; at: number }
  | { type: 'STEER'; to: Steering; at: number }
  | { type: 'PAUSE' | 'RESUME' | 'FINISH' | 'KEEP_GOING' | 'LEAVE' | 'CLEAR' };

export type SmashiconSignal = { type: 'hit'; row: Row; lane: number; at: number } | { type: 'passed' | 'finished' };

const TIME_OUT = fail({ kind: 'time-out' });
const failAsOffline = async (): Promise<Reply<never>> => fail({ kind: 'offline' });

/**
 * The milliseconds to wait before each retry of a page. At the default speed the road that is left lasts 45 seconds,
 * and the retries are spread over that time.
 */
const BACK_OFF = [500, 2000, 8000, 25_000];
/** There are fewer retries before the run starts, because the player has nothing to do but wait for them. */
const RETRIES_WHILE_LOADING = 2;

/** `offset` counts the followers on the pages before. The first page has no address. */
export type PageRequest = { account: Account; offset: number; address?: string };

const nextPageOf = ({ account, fetched, next }: Run): PageRequest => ({ account, offset: fetched, address: next });

const outputOf = <T>({ event }: { event: { output: T } }): T => event.output;

export const smashiconMachine = setup({
  types: { context: {} as Context, events: {} as SmashiconEvent, emitted: {} as SmashiconSignal },
  delays: { requestTimeOut: 10_000, backOff: ({ context }) => BACK_OFF[context.failures - 1] },
  // These four are placeholders, which the page replaces. `frames` sends a `FRAME` at once, and then one for each frame
  // of the screen.
  actors: {
    loadProfile: fromPromise<Reply<Profile>, string>(failAsOffline),
    loadPage: fromPromise<Reply<Page>, PageRequest>(failAsOffline),
    loadCopy: fromPromise<Copy | undefined, string>(async () => undefined),
    frames: fromCallback(() => undefined),
  },
  guards: {
    hasRun: ({ context }) => context.run !== undefined,
    hasFailed: ({ context }) => context.failure !== undefined,
    isUnreachable: ({ context: { failure } }) => failure !== undefined && isUnreachable(failure),
    canRetryWhileLoading: ({ context: { profile, failure, failures } }) =>
      profile !== undefined &&
      failure !== undefined &&
      isTemporary(failure) &&
      failure.kind !== 'time-out' &&
      failures <= RETRIES_WHILE_LOADING,
    canRetry: ({ context: { failure, failures } }) =>
      failure !== undefined && isTemporary(failure) && failures <= BACK_OFF.length,
    roadHasRunOut: ({ context }) => context.run?.ahead.length === 0,
    startsPaused: ({ context }) => context.startsPaused,
    nearsNextPage: ({ context: { run } }) => run !== undefined && needsPage(run),
    crossedFinish: ({ context: { run } }) => run !== undefined && isOver(run),
  },
  actions: {
    clear: assign({
      run: undefined,
      game: undefined,
      profile: undefined,
      failure: undefined,
      failures: 0,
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
    storeProfile: assign((_, reply: Reply<Profile>) =>
      reply.ok ? { profile: reply.value } : { failure: reply.failure },
    ),
    storePage: assign(({ context: { run, profile, interval, failures } }, reply: Reply<Page>) => {
      if (!reply.ok) return { failure: reply.failure, failures: failures + 1 };
      const noFailure = { failure: undefined, failures: 0 };
      if (run) return { ...noFailure, run: addPage(run, reply.value) };
      return { ...noFailure, run: profile && startRun(courseOfProfile(profile, reply.value), interval) };
    }),
    startCopy: assign(({ context: { failure, interval } }, copy: Copy | undefined) => {
      if (!copy) return {};
      const course = { ...courseOfCopy(copy), fallbackReason: failure?.kind };
      return { run: startRun(course, interval), failure: undefined, failures: 0 };
    }),
    endRoad: assign(({ context: { run, failure } }, copy: Copy | undefined) => {
      const ended = run && endRoad(run, copy?.followers ?? []);
      const copyHadTheRest = ended !== undefined && ended.followersFromCopy > 0 && ended.fetched >= ended.total;
      return { run: ended, failure: copyHadTheRest ? undefined : failure };
    }),
    pauseOnStart: assign({ startsPaused: true }),
    stopClock: assign({ clock: ({ context }) => ({ sinceStep: context.clock.sinceStep }) }),
    advance: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['FRAME', 'STEER']);
      let { run } = context;
      if (!run) return;
      const scoreBefore = scoreOf(run);
      const { clock, due } = tick(context.clock, event.at, run.interval);
      for (const row of run.ahead.slice(0, due)) {
        if (row.lanes.includes(run.lane)) enqueue.emit({ type: 'hit', row, lane: run.lane, at: event.at });
        if (row.follower) enqueue.emit({ type: 'passed' });
        run = step(run);
      }
      if (context.attempt && scoreOf(run) > scoreBefore) {
        enqueue.assign({ game: runScoreOf(run, context.attempt, false) });
      }
      // With no road ahead, the run stands still until its next page comes.
      enqueue.assign({ run, clock: run.ahead.length > 0 ? clock : { ...clock, sinceStep: 0 } });
    }),
    steer: assign(({ context: { run }, event }) => ({ run: run && steer(run, eventOf(event, 'STEER').to) })),
    recordScore: assign(({ context: { run, attempt } }, ended: boolean) => ({
      game: run && attempt && runScoreOf(run, attempt, ended),
    })),
    signalFinish: emit({ type: 'finished' }),
  },
}).createMachine({
  id: 'smashicon',
  context: { name: '', interval: DEFAULT_INTERVAL, clock: { sinceStep: 0 }, failures: 0, startsPaused: false },
  initial: 'idle',
  // The page sends `CLEAR` when the run's save has been erased.
  on: { CLEAR: { target: '.idle', actions: 'clear' } },
  states: {
    idle: {
      on: {
        PLAY: { target: 'loading', actions: ['clear', 'request'] },
        START: { target: 'running', actions: ['clear', 'start'] },
      },
    },
    // The first page is requested only after the account has been found, so that a wrong name uses only one request.
    loading: {
      initial: 'account',
      on: { PAUSE: { actions: 'pauseOnStart' }, LEAVE: { target: 'idle', actions: 'clear' } },
      states: {
        account: {
          invoke: {
            src: 'loadProfile',
            input: ({ context }) => context.name,
            onDone: { target: 'judging', actions: { type: 'storeProfile', params: outputOf } },
          },
          after: { requestTimeOut: { target: 'judging', actions: { type: 'storeProfile', params: TIME_OUT } } },
        },
        followers: {
          invoke: {
            src: 'loadPage',
            input: ({ context }) => ({ account: (context.profile as Profile).account, offset: 0 }),
            onDone: { target: 'judging', actions: { type: 'storePage', params: outputOf } },
          },
          after: { requestTimeOut: { target: 'judging', actions: { type: 'storePage', params: TIME_OUT } } },
        },
        judging: {
          always: [
            { guard: 'hasRun', target: '#smashicon.running' },
            { guard: not('hasFailed'), target: 'followers' },
            { guard: 'canRetryWhileLoading', target: 'waiting' },
            { guard: 'isUnreachable', target: 'borrowing' },
            '#smashicon.idle',
          ],
        },
        waiting: { after: { backOff: 'followers' } },
        borrowing: {
          invoke: {
            src: 'loadCopy',
            input: ({ context }) => context.name,
            onDone: { target: 'borrowed', actions: { type: 'startCopy', params: outputOf } },
          },
        },
        borrowed: { always: [{ guard: 'hasRun', target: '#smashicon.running' }, '#smashicon.idle'] },
      },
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
                PAUSE: { target: 'paused', actions: { type: 'recordScore', params: false } },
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
                input: ({ context }) => nextPageOf(context.run as Run),
                onDone: { target: 'judging', actions: { type: 'storePage', params: outputOf } },
              },
              after: { requestTimeOut: { target: 'judging', actions: { type: 'storePage', params: TIME_OUT } } },
            },
            judging: {
              always: [
                { guard: 'canRetry', target: 'waiting' },
                { guard: 'hasFailed', target: 'borrowing' },
                'stocked',
              ],
            },
            waiting: { always: { guard: 'roadHasRunOut', target: 'borrowing' }, after: { backOff: 'fetching' } },
            borrowing: {
              invoke: {
                src: 'loadCopy',
                input: ({ context }) => (context.run as Run).account.login,
                onDone: { target: 'spent', actions: { type: 'endRoad', params: outputOf } },
              },
            },
            spent: {},
          },
        },
      },
    },
    finished: {
      entry: [{ type: 'recordScore', params: true }, 'signalFinish'],
      on: {
        PLAY: { target: 'loading', actions: ['clear', 'request'] },
        START: { target: 'running', actions: ['clear', 'start'] },
        LEAVE: { target: 'idle', actions: 'clear' },
        KEEP_GOING: {
          guard: not('crossedFinish'),
          target: 'running.motion.paused',
          actions: { type: 'recordScore', params: false },
        },
      },
    },
  },
});
