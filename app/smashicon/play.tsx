'use client';

import type { ReactElement } from 'react';
import { Shell } from '@/components/shell/shell';
import { useFocusAfterChange } from '@/components/use-focus-after-change';
import { useHydrated } from '@/components/use-store';
import { useTabHidden } from '@/components/use-tab-hidden';
import { randomText } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { type Course, practiceCourse } from '@/lib/smashicon/course';
import { Rules } from './rules';
import { RunScreen } from './run-screen';
import { StartScreen } from './start-screen';
import { useForm } from './use-form';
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
      game="smashicon"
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
