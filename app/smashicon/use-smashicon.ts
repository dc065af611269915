import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { useState } from 'react';
import { type ActorRefFrom, fromCallback, fromPromise, type SnapshotFrom } from 'xstate';
import { useGame } from '@/components/use-game';
import { showInAddressBar } from '@/lib/platform/address';
import { continueAttempt, randomText } from '@/lib/platform/attempts';
import { melody, playTones, vibrate } from '@/lib/platform/audio';
import { createRandom } from '@/lib/shared/random';
import type { Attempt } from '@/lib/shared/save';
import { parseName } from '@/lib/smashicon/account';
import { type Copy, type Course, courseOfCopy, practiceCourse } from '@/lib/smashicon/course';
import { DEFAULT_INTERVAL, formatLink, type Link, smashicon } from '@/lib/smashicon/definition';
import { describeFailure, type Failure, type Page, type Profile, type Reply } from '@/lib/smashicon/replies';
import { linkOf, type Run } from '@/lib/smashicon/run';
import { type PageRequest, smashiconMachine, type SmashiconSignal } from '@/machines/smashicon';
import { keepPage, readCopy } from './copies';
import { fetchPage, fetchProfile } from './github';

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
    loadProfile: fromPromise<Reply<Profile>, string>(({ input: name, signal }) => fetchProfile(name, signal)),
    loadPage: fromPromise<Reply<Page>, PageRequest>(async ({ input: { account, offset, address }, signal }) => {
      const reply = await fetchPage(account.login, address, signal);
      if (reply.ok) keepPage(account, offset, reply.value);
      return reply;
    }),
    loadCopy: fromPromise<Copy | undefined, string>(async ({ input: name }) => readCopy(name)),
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
  /** Why the last request failed, once it will not be tried again. */
  failure?: string;
  /** Starts as the link's, and outlasts every run and failure. */
  form: Form;
  change: (fields: Partial<Form>) => void;
  /** Fetches the account in the form and plays it, if its name could be one. */
  play: () => void;
  /** Plays a course that needs no fetching. Without one, it is practice. */
  start: (course?: Course) => void;
  /** Gets a run's course in the way that the player chose for it. */
  playAgain: (run: Run) => void;
  /** Takes back Finish. The result that it gave stands, so the run goes on under a new id. */
  keepGoing: () => void;
}

function phaseOf({ value }: SnapshotFrom<typeof connectedMachine>): Phase {
  if (typeof value === 'string') return value;
  if ('loading' in value) return 'loading';
  return value.running.motion === 'paused' ? 'paused' : 'playing';
}

function lastingFailureOf(snapshot: SnapshotFrom<typeof connectedMachine>): Failure | undefined {
  const { run, failure } = snapshot.context;
  // A run that is finished by hand may have been in the middle of its tries.
  return (run ? run.next === undefined : snapshot.matches('idle')) ? failure : undefined;
}

/** Runs the machine, joined to the store, the address bar and the sound. Nothing here changes with a frame. */
export function useSmashicon(): Smashicon {
  const actor = useActorRef(connectedMachine);
  const phase = useSelector(actor, phaseOf);
  const failure = useSelector(actor, lastingFailureOf);
  const name = useSelector(actor, ({ context }) => context.name);

  const { link, createGame } = useGame(actor, smashicon, {
    onSignal: playSignal,
    loadEvent: () => ({ type: 'CLEAR' }) as const,
  });
  const [typed, setTyped] = useState<Form>();
  const linked = link?.kind === 'puzzle' ? link.puzzle : { user: '', interval: DEFAULT_INTERVAL };
  const problem = link?.kind === 'refused' ? link.error : undefined;
  const form = typed ?? { name: linked.user ?? '', interval: linked.interval, problem };
  const { interval } = form;
  const change = (fields: Partial<Form>): void => setTyped({ ...form, problem: undefined, ...fields });
  const begin = (run: Link): Attempt => {
    showInAddressBar(formatLink(run));
    return createGame(run).attempt;
  };

  const play = (): void => {
    const parsed = parseName(form.name);
    change(parsed.ok ? {} : { problem: parsed.error });
    if (!parsed.ok) return;
    actor.send({ type: 'PLAY', name: parsed.value, interval, attempt: begin({ user: parsed.value, interval }) });
  };
  const start = (course = practiceCourse(createRandom(randomText()))): void => {
    change(course.source === 'copy' ? { name: course.account.login } : {});
    actor.send({ type: 'START', course, interval, attempt: begin(linkOf({ ...course, interval })) });
  };

  return {
    actor,
    phase: link && phase,
    failure: failure && describeFailure(failure, name),
    form,
    change,
    play,
    start,
    keepGoing() {
      const { game } = actor.getSnapshot().context;
      if (!game) return;
      const attempt = continueAttempt(smashicon.game, smashicon.helpKeyOf(game.puzzle), game.attempt);
      actor.send({ type: 'KEEP_GOING', attempt });
    },
    playAgain({ source, because, account }) {
      const copy = source === 'copy' && !because && readCopy(account.login);
      if (copy) start(courseOfCopy(copy));
      else if (source === 'practice') start();
      else play();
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
