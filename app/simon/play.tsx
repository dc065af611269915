'use client';

import type { ReactElement } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button, ModeButton } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange, useStore } from '@/components/hooks';
import { HINT } from '@/components/icons';
import { KeyList } from '@/components/key-list';
import { bold, Sentence, useTranslator } from '@/components/language';
import { Shell } from '@/components/shell/shell';
import { type Mode, useMode } from '@/components/use-mode';
import { useWakeLock } from '@/components/use-wake-lock';
import { simon as definition } from '@/lib/simon/definition';
import { levelOf } from '@/lib/simon/game';
import { takeTurns } from '@/lib/simon/turns-definition';
import { CheatConsole, Controls, useCtrlHold } from './controls';
import { announce, Caption, Display } from './display';
import { CaptionRow } from './frame';
import { tagsOn } from './settings';
import { TakeTurns } from './take-turns';
import { focusPads, Hub, TAB_STOP_PAD, Toy } from './toy';
import { KEYS, useSimon } from './use-simon';

export function Play(): ReactElement {
  const mode = useMode(definition, takeTurns);
  return mode.isMultiplayer ? <TakeTurns mode={mode} /> : <Solo mode={mode} />;
}

function Solo({ mode }: { mode: Mode }): ReactElement {
  const t = useTranslator();
  const simon = useSimon(mode);
  const { actor, snapshot, phase, inGame, problem, send, power, start } = simon;
  const { game, position, sequence } = snapshot.context;
  const mistake = snapshot.hasTag('mistake');
  const tags = useStore(tagsOn);
  const cheatsOpen = snapshot.matches({ cheats: 'open' });
  useCtrlHold(send);
  useFocusAfterChange(`${cheatsOpen} ${!simon.bringBack}`, TAB_STOP_PAD);
  useWakeLock(inGame && phase !== 'paused');

  const play = (): void => {
    if (phase === 'off') power();
    start();
  };

  const activityOutsideGame = phase === 'off' && !problem ? 'idle' : 'between';
  const repeatedSoFar = phase === 'listening' ? position / sequence.length : 0;
  const canPlay = phase !== undefined && !inGame && !mistake && !problem;

  const controls = (
    <>
      <CaptionRow>
        {cheatsOpen ? <CheatConsole simon={simon} /> : <Caption simon={simon} onTakeTurns={mode.toggle} />}
      </CaptionRow>
      <Controls simon={simon} />
    </>
  );

  return (
    <Shell
      game={definition}
      state={phase}
      activity={inGame ? 'playing' : activityOutsideGame}
      rules={<Rules />}
      onDialogOpen={() => send({ type: 'PAUSE' })}
      menu={(close) => (
        <div className="flex gap-2 *:flex-1 *:px-2">
          <ModeButton name={t('Take turns')} isMultiplayer={false} onClick={mode.toggle} />
          {inGame && !cheatsOpen && (
            <Button
              icon={HINT}
              onClick={() => {
                close();
                send({ type: 'OPEN_CHEATS' });
              }}
            >
              {t('Cheat console')}
            </Button>
          )}
        </div>
      )}
    >
      <GameLayout status={<Display simon={simon} />} controls={controls}>
        <Toy actor={actor} phase={phase} mistake={mistake} onPress={(pad) => send({ type: 'PRESS', pad })}>
          <Hub
            repeated={phase === 'won' ? 1 : repeatedSoFar}
            count={game ? String(levelOf(game)).padStart(2, '0') : ''}
            onPlay={canPlay ? play : undefined}
            onContinue={phase === 'paused' ? () => send({ type: 'CONTINUE' }) : undefined}
          />
        </Toy>
        {problem && (
          <LinkProblem problem={problem}>
            <Button
              primary
              onClick={() => {
                focusPads();
                power();
              }}
            >
              {t('Play without the link')}
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
      <Announcer text={phase ? announce(snapshot, tags, t) : ''} />
      <Announcer text={cheatsOpen ? t('The cheat console is open.') : ''} />
    </Shell>
  );
}

function Rules(): ReactElement {
  const t = useTranslator();
  return (
    <>
      <p>
        {t(
          'Press Play in the middle. Simon plays a tune on its pads. Press the same pads in the same order, and take as long as you like. Each level adds one step.',
        )}
      </p>
      <p>
        <Sentence
          text="After a mistake, Simon plays the tune again. With <b>Strict</b> on, one mistake ends the game. Your <b>best</b> is the highest level that you have cleared. Strict has its own best."
          values={{ b: bold }}
        />
      </p>
      <p>
        <Sentence
          text="Are you stuck? Open the cheat console from the menu, or hold Ctrl. A cheat is <b>help</b>, and levels after help do not count for your best."
          values={{ b: bold }}
        />
      </p>
      <p>
        <Sentence text="With two to four players, choose <b>Take turns</b> in the menu." values={{ b: bold }} />
      </p>
      <KeyList bindings={KEYS} />
    </>
  );
}
