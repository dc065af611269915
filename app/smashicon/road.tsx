import { memo, type ReactElement, useEffect, useRef } from 'react';
import type { Account } from '@/lib/smashicon/account';
import { LANES } from '@/lib/smashicon/course';
import type { SmashiconActor } from './actors';
import { Avatar } from './avatar';
import { paintRun } from './paint-run';

interface RoadProps {
  actor: SmashiconActor;
  player: Account;
  lane: number;
  /** A word that stands over the road. */
  banner: string | undefined;
}

export const Road = memo(function Road({ actor, player, lane, banner }: RoadProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? paintRun(canvas.current, actor) : undefined), [actor]);
  return (
    <div role="img" aria-label={`The road. You are in lane ${lane + 1} of ${LANES}.`} className="smashicon-road">
      <canvas ref={canvas} />
      <div className="smashicon-player" data-lane={lane + 1} style={{ translate: `${lane * 100}%` }}>
        <Avatar key={player.id} account={player} />
      </div>
      {banner && <p className="smashicon-banner">{banner}</p>}
    </div>
  );
});
