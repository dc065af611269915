'use client';

import type { ReactElement } from 'react';
import { useFocusAfterChange, useHydrated, useTabHidden } from '@/components/hooks';
import { KeyList } from '@/components/keys';
import { Shell } from '@/components/shell/shell';
import { randomText } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { type Course, practiceCourse } from '@/lib/smashicon/course';
import { smashicon } from '@/lib/smashicon/definition';
import { KEYS, RunScreen } from './run-screen';
import { StartScreen, useForm } from './start-screen';
import { useSmashicon } from './use-smashicon';

export function Play(): ReactElement {
  const ready = useHydrated();
  const { actor, phase, failure, play, start } = useSmashicon();
  const form = useForm(ready);
  const pause = (): void => actor.send({ type: 'PAUSE' });
  const leave = (): void => actor.send({ type: 'LEAVE' });
  useTabHidden(pause);
  useFocusAfterChange(phase, 'main [data-autofocus]');

  const playAccount = (): void => form.submit(play);
  const playCourse = (course: Course): void => {
    form.change(course.source === 'copy' ? { name: course.account.login } : {});
    start(course, form.interval);
  };
  const practise = (): void => playCourse(practiceCourse(createRandom(randomText())));

  return (
    <Shell
      game={smashicon}
      state={ready ? phase : undefined}
      activity={phase === 'idle' || phase === 'finished' ? 'between' : 'playing'}
      rules={<Rules />}
      onCover={pause}
    >
      {phase === 'idle' || phase === 'loading' ? (
        <StartScreen
          form={form}
          disabled={!ready}
          loading={phase === 'loading'}
          failure={failure}
          onPlay={playAccount}
          onPractice={practise}
          onPlayCopy={playCourse}
          onCancel={leave}
        />
      ) : (
        <RunScreen
          actor={actor}
          phase={phase}
          failure={failure}
          onAgain={({ source }) => (source === 'practice' ? practise() : playAccount())}
          onLeave={leave}
        />
      )}
    </Shell>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <p>
        The road is paved with identicons, the patterns that GitHub makes for every account: yours first, then each of
        your followers’. Steer into them. Nobody dies.
      </p>
      <p>
        Each step takes you into the next row, where you hit what is in your lane. A <b>block</b> scores one and a{' '}
        <b>star</b> scores five.
      </p>
      <p>Change lanes as often as you like: use the buttons, swipe, or tap a lane.</p>
      <KeyList keys={KEYS} />
    </>
  );
}
