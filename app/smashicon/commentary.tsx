import type { ReactElement } from 'react';
import { Announcer } from '@/components/game-layout';
import { describeRoad, describeScore, describeSource } from '@/lib/smashicon/describe';
import type { Run } from '@/lib/smashicon/run';
import type { SmashiconActor } from './actors';
import { useRun } from './use-run';
import type { Phase } from './use-smashicon';

function announce(run: Run, phase: Phase): string {
  if (phase === 'finished') return `Finished with ${describeScore(run)}.`;
  if (phase === 'paused') return `Paused. ${describeRoad(run)}`;
  return (run.steps === 0 && describeSource(run)) || describeRoad(run);
}

/** The road, for a screen reader. */
export function Commentary({ actor, phase }: { actor: SmashiconActor; phase: Phase }): ReactElement {
  return <Announcer text={useRun(actor, (run) => announce(run, phase)) ?? ''} />;
}
