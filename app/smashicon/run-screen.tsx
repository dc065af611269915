import type { ReactElement } from 'react';
import { GameLayout } from '@/components/game-layout';
import { useKeys } from '@/components/keys';
import { range } from '@/lib/shared/lists';
import { LANES } from '@/lib/smashicon/course';
import type { Run, Steering } from '@/lib/smashicon/run';
import { frameTime, type SmashiconActor, useRun } from './actors';
import { FinishedControls, RunningControls } from './controls';
import { Road, useGestures } from './road';
import { Commentary, Scoreboard } from './scoreboard';
import { SmashedList } from './smashed-list';
import type { Phase } from './use-smashicon';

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
  useKeys({
    arrowleft: () => steer('left'),
    arrowright: () => steer('right'),
    a: () => steer('left'),
    d: () => steer('right'),
    ...Object.fromEntries(range(LANES).map((lane) => [lane + 1, () => steer(lane)])),
    p: pauseKey,
    escape: pauseKey,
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
