import { useSelector } from '@xstate/react';
import { type ReactElement, useCallback } from 'react';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useKeys } from '@/components/use-keys';
import { frameTime } from '@/lib/platform/frames';
import { range } from '@/lib/shared/lists';
import { LANES } from '@/lib/smashicon/course';
import { describeRoad, describeScore, describeSource } from '@/lib/smashicon/describe';
import type { Run, Steering } from '@/lib/smashicon/run';
import type { SmashiconActor } from './actors';
import { FinishedControls, RunningControls } from './controls';
import { Road } from './road';
import { Scoreboard } from './scoreboard';
import { SmashedList } from './smashed-list';
import { useGestures } from './use-gestures';
import type { Phase } from './use-smashicon';

interface RunScreenProps {
  actor: SmashiconActor;
  phase: Phase;
  failure: string | undefined;
  onAgain: (run: Run) => void;
  onLeave: () => void;
}

function bannerOf(run: Run, phase: Phase): string | undefined {
  if (phase === 'finished') return 'Finished';
  if (phase === 'paused') return 'Paused';
  return run.ahead.length === 0 ? 'Fetching…' : undefined;
}

function announce(run: Run, phase: Phase): string {
  if (phase === 'finished') return `Finished with ${describeScore(run)}.`;
  if (phase === 'paused') return `Paused. ${describeRoad(run)}`;
  return (run.steps === 0 && describeSource(run)) || describeRoad(run);
}

/** Renders for a step or a change of lane. The frames between them are the canvas's business. */
export function RunScreen({ actor, phase, failure, onAgain, onLeave }: RunScreenProps): ReactElement | null {
  const run = useSelector(actor, ({ context }) => context.run);
  const steer = useCallback((to: Steering) => actor.send({ type: 'STEER', to, at: frameTime() }), [actor]);
  const togglePause = useCallback(() => actor.send({ type: phase === 'paused' ? 'RESUME' : 'PAUSE' }), [actor, phase]);
  const finish = useCallback(() => actor.send({ type: 'FINISH' }), [actor]);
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
  if (!run) return null;

  return (
    <GameLayout
      status={<Scoreboard run={run} />}
      controls={
        phase === 'finished' ? (
          <FinishedControls run={run} failure={failure} onAgain={() => onAgain(run)} onLeave={onLeave} />
        ) : (
          <RunningControls paused={phase === 'paused'} onSteer={steer} onTogglePause={togglePause} onFinish={finish} />
        )
      }
    >
      <div className="smashicon-track" {...gestures}>
        <Road actor={actor} player={run.account} lane={run.lane} banner={bannerOf(run, phase)} />
        <SmashedList
          followers={run.smashed}
          passed={run.passed}
          linked={run.source !== 'practice'}
          note={failure && phase !== 'finished' ? 'No more could be fetched: the road ends soon.' : describeSource(run)}
        />
      </div>
      <Announcer text={announce(run, phase)} />
    </GameLayout>
  );
}
