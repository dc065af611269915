'use client';

import type { ReactElement } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useStore } from '@/components/hooks';
import { HINT } from '@/components/icons';
import { KeyList } from '@/components/keys';
import { Shell } from '@/components/shell/shell';
import { simon as definition } from '@/lib/simon/definition';
import { CheatConsole, Controls, useCtrlHold } from './controls';
import { announce, Caption, Display } from './display';
import { tagsOn } from './settings';
import { focusPads, Toy } from './toy';
import { KEYS, useSimon } from './use-simon';

export function Play(): ReactElement {
  const simon = useSimon();
  const { snapshot, phase, inGame, problem, send, power } = simon;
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
      game={definition}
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
                power();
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

function Rules(): ReactElement {
  return (
    <>
      <p>Simon plays a sequence on its pads. Repeat it, taking as long as you like. Each level adds one step.</p>
      <p>
        After a mistake Simon plays it again, unless <b>Strict</b> is on: then the game is over. Your <b>best</b> is the
        highest level that you have cleared in that mode.
      </p>
      <p>Stuck? During a game, hold Ctrl or look in the menu for the cheat console. A game with cheats sets no best.</p>
      <KeyList keys={KEYS} />
    </>
  );
}
