import { shallowEqual, useSelector } from '@xstate/react';
import { type ActorRefFrom, fromCallback, fromPromise } from 'xstate';
import { type Course, courseOfCopy, type Page } from '@/lib/smashicon/course';
import type { Reply } from '@/lib/smashicon/replies';
import type { Run } from '@/lib/smashicon/run';
import { smashiconMachine } from '@/machines/smashicon';
import { keepPage, readCopy } from './copies';
import { fetchCourse, fetchPage } from './github';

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
export const connectedMachine = smashiconMachine.provide({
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
