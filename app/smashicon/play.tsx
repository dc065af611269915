'use client';

import type { ReactElement } from 'react';
import { useFocusAfterChange, useTabHidden } from '@/components/hooks';
import { KeyList } from '@/components/key-list';
import { bold, Sentence, useTranslator } from '@/components/language';
import { Shell } from '@/components/shell/shell';
import { useWakeLock } from '@/components/use-wake-lock';
import { describeSpeed, INTERVALS, smashicon } from '@/lib/smashicon/definition';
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

const [FASTEST, SLOWEST] = [Math.min(...INTERVALS), Math.max(...INTERVALS)];

function Rules(): ReactElement {
  const t = useTranslator();
  return (
    <>
      <p>
        <Sentence
          text="Move left and right to hit the blocks and stars on the road. A <b>block</b> scores one and a <b>star</b> scores five. You cannot lose."
          values={{ b: bold }}
        />
      </p>
      <p>{t('To move, press Left or Right, swipe, or press a lane.')}</p>
      <p>
        <Sentence
          text="<b>Practice</b> is for everyone. Its followers are made up, and it works offline."
          values={{ b: bold }}
        />
      </p>
      <p>
        <Sentence
          text="GitHub is a website for people who write programs. It gives each of them a pattern, called an identicon. With a GitHub name, <b>Play</b> builds the road from that person’s pattern and those of their followers. Only Play asks GitHub’s API, and only for that name and its followers."
          values={{ b: bold }}
        />
      </p>
      <p>
        {/* Translators: {fastest} and {slowest} are the names of speeds, Turbo and Snail. */}
        <Sentence
          text="<b>Speed</b> is how long each step takes. {fastest} takes {count, plural, one {# millisecond} other {# milliseconds}}, and {slowest} takes a whole second. Each speed has its own best."
          values={{
            b: bold,
            fastest: describeSpeed(FASTEST),
            count: FASTEST,
            slowest: describeSpeed(SLOWEST),
          }}
        />
      </p>
      <KeyList bindings={KEYS} />
    </>
  );
}
