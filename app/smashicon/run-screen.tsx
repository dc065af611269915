import type { ReactElement } from 'react';
import { Alert } from '@/components/alert';
import { Button, Tool } from '@/components/button';
import { ControlRow, GameLayout } from '@/components/game-layout';
import { BACK, FLAG, FORWARD, PAUSE, PLAY } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { ShareButton } from '@/components/share-button';
import { useContact } from '@/components/taps';
import { range } from '@/lib/shared/lists';
import { LANES } from '@/lib/smashicon/course';
import { formatLink, smashicon } from '@/lib/smashicon/definition';
import { describeScore, linkOf, type Run, scoreOf, shareText, type Steering } from '@/lib/smashicon/run';
import { Road, SmashedList, useGestures } from './road';
import { Commentary, Scoreboard } from './scoreboard';
import { frameTime, type Phase, type Smashicon, useRun } from './use-smashicon';

export const KEYS = {
  Left: ['arrowleft', 'a'],
  Right: ['arrowright', 'd'],
  'Jump to a lane': range(LANES).map((lane) => String(lane + 1)),
  'Pause, Resume': ['p', 'escape'],
  Play: ['enter'],
  Cancel: ['escape'],
};

/** Renders for a change of phase. Each part follows the run for itself, and frames are the canvas's business. */
export function RunScreen(table: Smashicon & { phase: Phase }): ReactElement {
  const { actor, phase, failure } = table;
  const finished = useRun(actor, (run) => (phase === 'finished' ? run : undefined));
  const steer = (to: Steering): void => actor.send({ type: 'STEER', to, at: frameTime() });
  const gestures = useGestures(steer);
  return (
    <GameLayout
      status={<Scoreboard actor={actor} />}
      controls={finished ? <Finished {...table} run={finished} /> : <Running {...table} steer={steer} />}
    >
      <div className="smashicon-track" {...gestures}>
        <Road actor={actor} phase={phase} />
        <SmashedList actor={actor} phase={phase} endsSoon={failure !== undefined && !finished} />
      </div>
      <Commentary actor={actor} phase={phase} />
    </GameLayout>
  );
}

function Running({ actor, phase, steer }: Smashicon & { steer: (to: Steering) => void }): ReactElement {
  const paused = phase === 'paused';
  const contact = useContact();
  const togglePause = (): void => actor.send({ type: paused ? 'RESUME' : 'PAUSE' });
  const [left, right] = [(): void => steer('left'), (): void => steer('right')];
  useKeys(KEYS, {
    Left: left,
    Right: right,
    'Jump to a lane': (_, lane) => steer(lane),
    'Pause, Resume': togglePause,
  });
  return (
    <>
      <div className="flex gap-1.5 *:flex-1 roomy:gap-2">
        <Button data-autofocus data-toggle primary={paused} icon={paused ? PLAY : PAUSE} onClick={togglePause}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
        <Button icon={FLAG} onClick={() => actor.send({ type: 'FINISH' })}>
          Finish
        </Button>
      </div>
      <ControlRow>
        <Tool name="Left" icon={BACK} primary className="flex-1" spent={paused} {...contact(left)} />
        <Tool name="Right" icon={FORWARD} primary className="flex-1" spent={paused} {...contact(right)} />
      </ControlRow>
    </>
  );
}

/** The score takes the place of Left and Right, so that a thumb which is still steering cannot dismiss it. */
function Finished({ actor, run, failure, play, start }: Smashicon & { run: Run }): ReactElement {
  const percent = run.possible > 0 ? Math.floor((100 * scoreOf(run)) / run.possible) : 0;
  return (
    <>
      {failure && <Alert>{failure}</Alert>}
      <div className="flex gap-1.5 text-sm *:flex-1 *:px-2 roomy:gap-2 roomy:text-base">
        <Button data-autofocus primary onClick={run.source === 'practice' ? () => start() : play}>
          Play again
        </Button>
        <Button onClick={() => actor.send({ type: 'LEAVE' })}>New game</Button>
        <ShareButton text={shareText(run)} path={smashicon.path} query={formatLink(linkOf(run))} />
      </div>
      <div className="card flex h-14 flex-col justify-center gap-1.5 rounded-[0.9rem] px-3">
        <p className="flex justify-between leading-5 font-bold">
          <span>{describeScore(run)}</span>
          <span className="text-accent">{percent}%</span>
        </p>
        <div className="h-2 rounded-full bg-raised">
          <div className="h-full rounded-full bg-accent" style={{ width: `${percent}%` }} />
        </div>
      </div>
    </>
  );
}
