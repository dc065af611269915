import { useActorRef, useSelector } from '@xstate/react';
import type { SnapshotFrom } from 'xstate';
import { useSignals } from '@/components/use-machine-events';
import { showInAddressBar } from '@/lib/platform/address';
import { newAttempt } from '@/lib/platform/attempts';
import { recordResult } from '@/lib/platform/results';
import type { Attempt } from '@/lib/shared/save';
import type { Course } from '@/lib/smashicon/course';
import { formatLink, type Link, type SmashiconResult } from '@/lib/smashicon/definition';
import { describeFailure } from '@/lib/smashicon/replies';
import { linkOf, type Run, scoreOf } from '@/lib/smashicon/run';
import { connectedMachine, type SmashiconActor } from './actors';
import { playSignal } from './sounds';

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

function resultOf(run: Run, attempt: Attempt): SmashiconResult {
  const { blocks, stars, possible, source, passed } = run;
  return {
    ...attempt,
    version: 1,
    game: 'smashicon',
    puzzle: formatLink(linkOf(run)),
    finishedAt: Date.now(),
    blocks,
    stars,
    score: scoreOf(run),
    possible,
    followers: source === 'practice' ? 0 : passed,
  };
}

/** Shows a run's link in the address bar, and opens an attempt at it. */
function begin(link: Link): Attempt {
  showInAddressBar(formatLink(link));
  return newAttempt('smashicon', formatLink(link));
}

/** Runs the machine, joined to the results, the address bar and the sound. Nothing here changes with a frame. */
export function useSmashicon(): Smashicon {
  const actor = useActorRef(connectedMachine);
  const phase = useSelector(actor, phaseOf);
  const failure = useSelector(actor, ({ context }) => context.failure);
  const name = useSelector(actor, ({ context }) => context.name);

  useSignals(actor, (signal) => {
    playSignal(signal);
    const { run, attempt } = actor.getSnapshot().context;
    if (signal.type === 'finished' && run && attempt) void recordResult(resultOf(run, attempt));
  });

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
