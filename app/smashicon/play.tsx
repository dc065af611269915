'use client';

import type { ReactElement } from 'react';
import { useFocusAfterChange, useTabHidden } from '@/components/hooks';
import { KeyList } from '@/components/key-list';
import { Shell } from '@/components/shell/shell';
import { useWakeLock } from '@/components/use-wake-lock';
import { smashicon } from '@/lib/smashicon/definition';
import { KEYS, RunScreen } from './run-screen';
import { StartScreen } from './start-screen';
import { useSmashicon } from './use-smashicon';

export function Play(): ReactElement {
  const controller = useSmashicon();
  const { actor, phase } = controller;
  const pause = (): void => actor.send({ type: 'PAUSE' });
  useTabHidden(pause);
  useWakeLock(phase === 'playing');
  useFocusAfterChange(phase, 'main [data-autofocus]');

  const activity = !phase || phase === 'idle' || phase === 'finished' ? 'between' : 'playing';
  return (
    <Shell game={smashicon} state={phase} activity={activity} rules={<Rules />} onDialogOpen={pause}>
      {!phase || phase === 'idle' || phase === 'loading' ? (
        <StartScreen {...controller} />
      ) : (
        <RunScreen {...controller} phase={phase} />
      )}
    </Shell>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <p>
        The road is paved with identicons, the patterns that GitHub makes for every account: yours first, then each of
        your followers’. Steer into them. Nobody dies. <b>Practice</b> needs no account: its runners are made up.
      </p>
      <p>
        Each step takes you into the next row, where you hit what is in your lane. A <b>block</b> scores one and a{' '}
        <b>star</b> scores five.
      </p>
      <p>Change lanes as often as you like: use the buttons, swipe, or tap a lane.</p>
      <KeyList bindings={KEYS} />
    </>
  );
}
