import { type ActorRefFrom, fromCallback, fromPromise } from 'xstate';
import { keepPage, readCopy } from '@/lib/platform/account-copies';
import { everyFrame } from '@/lib/platform/frames';
import { fetchCourse, fetchPage } from '@/lib/platform/github';
import { courseOfCopy } from '@/lib/smashicon/copy';
import type { Course, Page } from '@/lib/smashicon/course';
import type { Reply } from '@/lib/smashicon/failure';
import type { Run } from '@/lib/smashicon/run';
import { smashiconMachine } from '@/machines/smashicon';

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
