import { type ReactElement, useEffect, useRef } from 'react';
import { LANES } from '@/lib/smashicon/course';
import type { Run } from '@/lib/smashicon/run';
import type { SmashiconActor } from './actors';
import { Avatar } from './avatar';
import { paintRun } from './canvas';
import { useRun } from './use-run';
import type { Phase } from './use-smashicon';

function bannerOf(run: Run, phase: Phase): string | undefined {
  if (phase === 'finished') return 'Finished';
  if (phase === 'paused') return 'Paused';
  return run.ahead.length === 0 ? 'Fetching…' : undefined;
}

export function Road({ actor, phase }: { actor: SmashiconActor; phase: Phase }): ReactElement {
  const player = useRun(actor, ({ account }) => account);
  const lane = useRun(actor, (run) => run.lane) ?? 0;
  const banner = useRun(actor, (run) => bannerOf(run, phase));
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? paintRun(canvas.current, actor) : undefined), [actor]);
  return (
    <div role="img" aria-label={`The road. You are in lane ${lane + 1} of ${LANES}.`} className="smashicon-road">
      <canvas ref={canvas} />
      <div className="smashicon-player" data-lane={lane + 1} style={{ translate: `${lane * 100}%` }}>
        {player && <Avatar key={player.id} account={player} />}
      </div>
      {banner && <p className="smashicon-banner">{banner}</p>}
    </div>
  );
}
