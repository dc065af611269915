import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { type ActorRefFrom, fromCallback, fromPromise, type SnapshotFrom } from 'xstate';
import { useGame } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { newAttempt } from '@/lib/platform/attempts';
import type { Attempt } from '@/lib/shared/save';
import { type Course, courseOfCopy, type Page } from '@/lib/smashicon/course';
import { formatLink, type Link, smashicon } from '@/lib/smashicon/definition';
import { describeFailure, type Reply } from '@/lib/smashicon/replies';
import { linkOf, type Run } from '@/lib/smashicon/run';
import { smashiconMachine } from '@/machines/smashicon';
import { keepPage, readCopy } from './copies';
import { fetchCourse, fetchPage } from './github';
import { playSignal } from './sounds';

/** The time on the clock that stamps frames, in milliseconds. */
export const frameTime = (): number => performance.now();

/** Calls back at once and then before each frame, at the screen's own rate. Returns the way to stop it. */
export function everyFrame(onFrame: (at: number) => void): () => void {
  let request: number;
  const run = (at: number): void => {
    // Asked for first, so that a stop from inside the callback cancels it.
    request = requestAnimationFrame(run);
    onFrame(at);
  };
  run(frameTime());
  return () => cancelAnimationFrame(request);
}

/** The machine, joined to GitHub, the offline copies and the screen. */
const connectedMachine = smashiconMachine.provide({
  actors: {
    loadCourse: fromPromise<Reply<Course>, string>(async ({ input: name, signal }) => {
      const reply = await fetchCourse(name, signal);
      if (reply.ok) keepPage(reply.value.account, 0, reply.value);
      const copy = !reply.ok && reply.failure.kind === 'no-network' && readCopy(name);
      return copy ? { ok: true, value: courseOfCopy(copy) } : reply;
    }),
    loadPage: fromPromise<Reply<Page>, Run>(async ({ input: { account, fetched, next = '' }, signal }) => {
      const reply = await fetchPage(next, signal);
      if (reply.ok) keepPage(account, fetched, reply.value);
      return reply;
    }),
    frames: fromCallback(({ sendBack }) => everyFrame((at) => sendBack({ type: 'FRAME', at }))),
  },
});

export type SmashiconActor = ActorRefFrom<typeof connectedMachine>;

/** Renders only when what `select` takes from the run changes, since a whole screen for each step drops frames. */
export function useRun<T>(actor: SmashiconActor, select: (run: Run) => T): T | undefined {
  return useSelector(actor, ({ context: { run } }) => run && select(run), shallowEqual);
}

export type Phase = 'idle' | 'loading' | 'playing' | 'paused' | 'finished';

interface Smashicon {
  actor: SmashiconActor;
  phase: Phase;
  /** Why the last request failed. */
  failure: string | undefined;
  /** Fetches an account and plays it. */
  play: (name: string, interval: number) => void;
  /** Plays a course that needs no fetching. */
  start: (course: Course, interval: number) => void;
}

function phaseOf({ value }: SnapshotFrom<typeof connectedMachine>): Phase {
  if (typeof value === 'string') return value;
  return value.running.motion === 'paused' ? 'paused' : 'playing';
}

/** Shows a run's link in the address bar, and opens an attempt at it. */
function begin(link: Link): Attempt {
  showInAddressBar(formatLink(link));
  return newAttempt('smashicon', formatLink(link));
}

/** Runs the machine, joined to the store, the address bar and the sound. Nothing here changes with a frame. */
export function useSmashicon(): Smashicon {
  const actor = useActorRef(connectedMachine);
  const phase = useSelector(actor, phaseOf);
  const failure = useSelector(actor, ({ context }) => context.failure);
  const name = useSelector(actor, ({ context }) => context.name);

  useGame(actor, smashicon, { onSignal: playSignal, eventFor: () => ({ type: 'CLEAR' }) as const });

  return {
    actor,
    phase,
    failure: failure && describeFailure(failure, name),
    play(user, interval) {
      actor.send({ type: 'PLAY', name: user, interval, attempt: begin({ user, interval }) });
    },
    start(course, interval) {
      actor.send({ type: 'START', course, interval, attempt: begin(linkOf({ ...course, interval })) });
    },
  };
}
