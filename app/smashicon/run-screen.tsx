import type { ReactElement } from 'react';
import { GameLayout } from '@/components/game-layout';
import { useKeys } from '@/components/keys';
import { range } from '@/lib/shared/lists';
import { LANES } from '@/lib/smashicon/course';
import type { Run, Steering } from '@/lib/smashicon/run';
import { FinishedControls, RunningControls } from './controls';
import { Road, useGestures } from './road';
import { Commentary, Scoreboard } from './scoreboard';
import { SmashedList } from './smashed-list';
import { frameTime, type Phase, type SmashiconActor, useRun } from './use-smashicon';

export const KEYS = {
  Left: ['arrowleft', 'a'],
  Right: ['arrowright', 'd'],
  'Jump to a lane': range(LANES).map((lane) => String(lane + 1)),
  'Pause, Resume': ['p', 'escape'],
  Play: ['enter'],
  Cancel: ['escape'],
};

interface RunScreenProps {
  actor: SmashiconActor;
  phase: Phase;
  failure: string | undefined;
  onAgain: (run: Run) => void;
  onLeave: () => void;
}

/** Renders for a change of phase. Each part follows the run for itself, and frames are the canvas's business. */
export function RunScreen({ actor, phase, failure, onAgain, onLeave }: RunScreenProps): ReactElement {
  const finished = useRun(actor, (run) => (phase === 'finished' ? run : undefined));
  const steer = (to: Steering): void => actor.send({ type: 'STEER', to, at: frameTime() });
  const togglePause = (): void => actor.send({ type: phase === 'paused' ? 'RESUME' : 'PAUSE' });
  const finish = (): void => actor.send({ type: 'FINISH' });
  const pauseKey = ({ repeat }: KeyboardEvent): void => (repeat ? undefined : togglePause());
  const gestures = useGestures(steer);
  useKeys(KEYS, {
    Left: () => steer('left'),
    Right: () => steer('right'),
    'Jump to a lane': (_, lane) => steer(lane),
    'Pause, Resume': pauseKey,
  });

  return (
    <GameLayout
      status={<Scoreboard actor={actor} />}
      controls={
        finished ? (
          <FinishedControls run={finished} failure={failure} onAgain={() => onAgain(finished)} onLeave={onLeave} />
        ) : (
          <RunningControls paused={phase === 'paused'} onSteer={steer} onTogglePause={togglePause} onFinish={finish} />
        )
      }
    >
      <div className="smashicon-track" {...gestures}>
        <Road actor={actor} phase={phase} />
        <SmashedList actor={actor} endsSoon={failure !== undefined && !finished} />
      </div>
      <Commentary actor={actor} phase={phase} />
    </GameLayout>
  );
}
