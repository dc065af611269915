'use client';

import type { ReactElement } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { HINT } from '@/components/icons';
import { Shell } from '@/components/shell/shell';
import { useStore } from '@/components/use-store';
import { announce } from './announce';
import { Caption } from './caption';
import { CheatConsole } from './cheat-console';
import { Controls } from './controls';
import { Display } from './display';
import { focusPads } from './pads';
import { tagsOn } from './preferences';
import { Rules } from './rules';
import { Toy } from './toy';
import { useCtrlHold } from './use-ctrl-hold';
import { useSimon } from './use-simon';

export function Play(): ReactElement {
  const simon = useSimon();
  const { snapshot, phase, inGame, problem, send, dropLink } = simon;
  const tags = useStore(tagsOn);
  const cheatsOpen = snapshot.matches({ cheats: 'open' });
  useCtrlHold(send);

  const controls = (
    <>
      <div className="flex h-11 items-center justify-center gap-3 overflow-x-clip text-center text-sm/5 text-muted roomy:text-base/5">
        {cheatsOpen ? <CheatConsole simon={simon} /> : <Caption simon={simon} />}
      </div>
      <Controls simon={simon} />
    </>
  );

  return (
    <Shell
      game="simon"
      state={phase}
      activity={inGame ? 'playing' : phase === 'off' && !problem ? 'idle' : 'between'}
      rules={<Rules />}
      onCover={() => send({ type: 'PAUSE' })}
      menu={(close) =>
        inGame &&
        !cheatsOpen && (
          <Button
            icon={HINT}
            onClick={() => {
              close();
              send({ type: 'OPEN_CHEATS' });
            }}
          >
            Cheat console
          </Button>
        )
      }
    >
      <GameLayout status={<Display simon={simon} />} controls={controls}>
        <Toy simon={simon} tags={tags} />
        {problem && (
          <LinkProblem problem={problem}>
            <Button
              primary
              onClick={() => {
                focusPads();
                dropLink();
              }}
            >
              Play without the link
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
      <Announcer text={phase ? announce(snapshot, tags) : ''} />
      <Announcer text={cheatsOpen ? 'The cheat console is open.' : ''} />
    </Shell>
  );
}
