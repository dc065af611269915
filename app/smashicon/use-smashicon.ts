import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { useState } from 'react';
import { type ActorRefFrom, fromCallback, fromPromise, type SnapshotFrom } from 'xstate';
import { useGame } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { randomText } from '@/lib/platform/attempts';
import { melody, playTones, vibrate } from '@/lib/platform/audio';
import { createRandom } from '@/lib/shared/random';
import type { Attempt } from '@/lib/shared/save';
import { parseName } from '@/lib/smashicon/account';
import { type Course, courseOfCopy, type Page, practiceCourse } from '@/lib/smashicon/course';
import { DEFAULT_INTERVAL, formatLink, type Link, smashicon } from '@/lib/smashicon/definition';
import { describeFailure, type Reply } from '@/lib/smashicon/replies';
import { linkOf, type Run } from '@/lib/smashicon/run';
import { smashiconMachine, type SmashiconSignal } from '@/machines/smashicon';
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

interface Form {
  /** As it was typed. */
  name: string;
  interval: number;
  /** What is wrong with the link or the name. */
  problem?: string;
}

export interface Smashicon {
  actor: SmashiconActor;
  /** Undefined until the link has been read. */
  phase?: Phase;
  /** Why the last request failed. */
  failure?: string;
  /** Starts as the link's, and outlasts every run and failure. */
  form: Form;
  change: (fields: Partial<Form>) => void;
  /** Fetches the account in the form and plays it, if its name could be one. */
  play: () => void;
  /** Plays a course that needs no fetching. Without one, it is practice. */
  start: (course?: Course) => void;
}

function phaseOf({ value }: SnapshotFrom<typeof connectedMachine>): Phase {
  if (typeof value === 'string') return value;
  return value.running.motion === 'paused' ? 'paused' : 'playing';
}

/** Runs the machine, joined to the store, the address bar and the sound. Nothing here changes with a frame. */
export function useSmashicon(): Smashicon {
  const actor = useActorRef(connectedMachine);
  const phase = useSelector(actor, phaseOf);
  const failure = useSelector(actor, ({ context }) => context.failure);
  const name = useSelector(actor, ({ context }) => context.name);

  const { link, fresh } = useGame(actor, smashicon, {
    onSignal: playSignal,
    eventFor: () => ({ type: 'CLEAR' }) as const,
  });
  const [typed, setTyped] = useState<Form>();
  const linked = link?.kind === 'puzzle' ? link.puzzle : { user: '', interval: DEFAULT_INTERVAL };
  const problem = link?.kind === 'refused' ? link.error : undefined;
  const form = typed ?? { name: linked.user ?? '', interval: linked.interval, problem };
  const { interval } = form;
  const change = (fields: Partial<Form>): void => setTyped({ ...form, problem: undefined, ...fields });
  const begin = (run: Link): Attempt => {
    showInAddressBar(formatLink(run));
    return fresh(run).attempt;
  };

  return {
    actor,
    phase: link && phase,
    failure: failure && describeFailure(failure, name),
    form,
    change,
    play() {
      const parsed = parseName(form.name);
      change(parsed.ok ? {} : { problem: parsed.error });
      if (parsed.ok)
        actor.send({ type: 'PLAY', name: parsed.value, interval, attempt: begin({ user: parsed.value, interval }) });
    },
    start(course = practiceCourse(createRandom(randomText()))) {
      change(course.source === 'copy' ? { name: course.account.login } : {});
      actor.send({ type: 'START', course, interval, attempt: begin(linkOf({ ...course, interval })) });
    },
  };
}

/** One for each lane. Pentatonic, so that any path through the blocks is in tune. */
const PITCHES = [262, 294, 330, 392, 440];

function playSignal(signal: SmashiconSignal): void {
  if (signal.type === 'hit' && signal.row.kind === 'gap') {
    playTones(melody([988, 1319, 1976], 50, { length: 160, volume: 0.08 }));
    vibrate(20);
  } else if (signal.type === 'hit') {
    const hertz = PITCHES[signal.lane];
    playTones([{ hertz, toHertz: hertz / 2, length: 90, wave: 'square', volume: 0.05 }]);
    vibrate(8);
  } else if (signal.type === 'passed') {
    playTones([{ hertz: 523, toHertz: 784, length: 120, delay: 60, wave: 'triangle', volume: 0.06 }]);
  } else {
    playTones(melody([392, 523, 659, 784], 90, { length: 420, wave: 'triangle' }));
  }
}
