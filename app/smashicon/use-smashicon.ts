import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { useMemo, useState } from 'react';
import * as v from 'valibot';
import { type ActorRefFrom, fromCallback, fromPromise, type SnapshotFrom } from 'xstate';
import { useStore } from '@/components/hooks';
import { useGame } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { randomText } from '@/lib/platform/attempts';
import { melody, playTones } from '@/lib/platform/audio';
import { vibrate } from '@/lib/platform/vibration';
import { preference } from '@/lib/platform/preferences';
import type { Message } from '@/lib/shared/messages';
import { createRandom } from '@/lib/shared/random';
import type { Attempt } from '@/lib/shared/save';
import { parseName } from '@/lib/smashicon/account';
import { type Copy, type Course, courseOfCopy, practiceCourse } from '@/lib/smashicon/course';
import { DEFAULT_INTERVAL, formatLink, INTERVALS, type Link, smashicon } from '@/lib/smashicon/definition';
import { describeFailure, type Failure, type Page, type Profile, type Reply } from '@/lib/smashicon/replies';
import { linkOf, type Run } from '@/lib/smashicon/run';
import { type PageRequest, smashiconMachine, type SmashiconSignal } from '@/machines/smashicon';
import { addPageToCopy, readCopy } from './copies';
import { fetchPage, fetchProfile } from './github';

/** The current time in milliseconds, on the same clock as the time stamps of `requestAnimationFrame`. */
export const frameTime = (): number => performance.now();

/** Calls `onFrame` at once and then before each frame, at the screen's own rate. Returns a function that stops it. */
export function everyFrame(onFrame: (at: number) => void): () => void {
  let request: number;
  const run = (at: number): void => {
    // The next frame is requested before `onFrame` runs, so that stopping from inside `onFrame` cancels it.
    request = requestAnimationFrame(run);
    onFrame(at);
  };
  run(frameTime());
  return () => cancelAnimationFrame(request);
}

/** The machine with its real actors, which use GitHub, the saved copies and the screen's frames. */
const connectedMachine = smashiconMachine.provide({
  actors: {
    loadProfile: fromPromise<Reply<Profile>, string>(({ input: name, signal }) => fetchProfile(name, signal)),
    loadPage: fromPromise<Reply<Page>, PageRequest>(async ({ input: { account, offset, address }, signal }) => {
      const reply = await fetchPage(account.login, address, signal);
      if (reply.ok) addPageToCopy(account, offset, reply.value);
      return reply;
    }),
    loadCopy: fromPromise<Copy | undefined, string>(async ({ input: name }) => readCopy(name)),
    frames: fromCallback(({ sendBack }) => everyFrame((at) => sendBack({ type: 'FRAME', at }))),
  },
});

export type SmashiconActor = ActorRefFrom<typeof connectedMachine>;

/**
 * Selects part of the run. The component renders only when that part changes, because rendering the whole screen at
 * each step would drop frames.
 */
export function useRun<T>(actor: SmashiconActor, select: (run: Run) => T): T | undefined {
  return useSelector(actor, ({ context: { run } }) => run && select(run), shallowEqual);
}

/** The form of the last run, which the start screen shows again unless a link says otherwise. */
export const lastName = preference('smashicon-name', v.string(), '');
const lastInterval = preference<number>('smashicon-interval', v.picklist(INTERVALS), DEFAULT_INTERVAL);

export type Phase = 'idle' | 'loading' | 'playing' | 'paused' | 'finished';

interface Form {
  /** As it was typed. */
  name: string;
  interval: number;
  /** What is wrong with the link or the name. */
  problem?: Message;
}

export interface Smashicon {
  actor: SmashiconActor;
  /** Undefined until the link has been read. */
  phase?: Phase;
  /** Why the last request failed, once it will not be tried again. */
  failure?: Message;
  /**
   * The form starts with the link's values or the last run's, and keeps what the player has entered through every run
   * and failure.
   */
  form: Form;
  change: (fields: Partial<Form>) => void;
  /**
   * Fetches the account that the form names and plays it. If the name is not valid, the form shows the problem instead.
   */
  play: () => void;
  /** Plays a course that needs no fetching. Without a course, it starts a practice run. */
  start: (course?: Course) => void;
  /** Plays a run's course again, from the source that the player chose for it: practice, a saved copy or GitHub. */
  playAgain: (run: Run) => void;
}

function phaseOf({ value }: SnapshotFrom<typeof connectedMachine>): Phase {
  if (typeof value === 'string') return value;
  if ('loading' in value) return 'loading';
  return value.running.motion === 'paused' ? 'paused' : 'playing';
}

function finalFailureOf(snapshot: SnapshotFrom<typeof connectedMachine>): Failure | undefined {
  const { run, failure } = snapshot.context;
  // Finish can end a run between two retries. So a failure is final only once the run has no next page to fetch.
  const isFinal = run ? run.next === undefined : snapshot.matches('idle');
  return isFinal ? failure : undefined;
}

/** Runs the machine and connects it to the save, the address bar and the sound. A frame does not make this render. */
export function useSmashicon(): Smashicon {
  const actor = useActorRef(connectedMachine);
  const phase = useSelector(actor, phaseOf);
  const finalFailure = useSelector(actor, finalFailureOf);
  const name = useSelector(actor, ({ context }) => context.name);
  const failure = useMemo(() => finalFailure && describeFailure(finalFailure, name), [finalFailure, name]);

  const { link, createGame } = useGame(actor, smashicon, {
    onSignal: playSignal,
    loadEvent: () => ({ type: 'CLEAR' }) as const,
  });
  const [typed, setTyped] = useState<Form>();
  const remembered = { name: useStore(lastName), interval: useStore(lastInterval) };
  // A bare address reads as a link to the usual speed, so it is told apart by its empty query.
  const linked = link?.kind === 'puzzle' && location.search ? link.puzzle : undefined;
  const problem = link?.kind === 'refused' ? link.error : undefined;
  const form = typed ?? {
    name: linked?.user ?? remembered.name,
    interval: linked?.interval ?? remembered.interval,
    problem,
  };
  const { interval } = form;
  const change = (fields: Partial<Form>): void => setTyped({ ...form, problem: undefined, ...fields });
  const beginAttempt = (run: Link): Attempt => {
    if (run.user) lastName.set(run.user);
    lastInterval.set(run.interval);
    showInAddressBar(formatLink(run));
    return createGame(run).attempt;
  };

  const play = (): void => {
    const parsed = parseName(form.name);
    change(parsed.ok ? {} : { problem: parsed.error });
    if (!parsed.ok) return;
    actor.send({ type: 'PLAY', name: parsed.value, interval, attempt: beginAttempt({ user: parsed.value, interval }) });
  };
  const start = (course = practiceCourse(createRandom(randomText()))): void => {
    change(course.source === 'copy' ? { name: course.account.login } : {});
    actor.send({ type: 'START', course, interval, attempt: beginAttempt(linkOf({ ...course, interval })) });
  };

  return {
    actor,
    phase: link && phase,
    failure,
    form,
    change,
    play,
    start,
    playAgain({ source, fallbackReason, account }) {
      const playerChoseCopy = source === 'copy' && !fallbackReason;
      const copy = playerChoseCopy ? readCopy(account.login) : undefined;
      if (copy) start(courseOfCopy(copy));
      else if (source === 'practice') start();
      else play();
    },
  };
}

/** The pitch of a hit in each lane. The scale is pentatonic, so that any path through the blocks is in tune. */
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
