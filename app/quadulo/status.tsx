import type { ReactElement } from 'react';
import { Readout, Readouts } from '@/components/readout';
import { bannerFor } from '@/lib/quadulo/describe';
import { BLOCKS_PER_LEVEL, isOver, levelOf, limitOf, type Objection, type Position } from '@/lib/quadulo/rules';

interface StatusProps {
  position?: Position;
  objection?: Objection;
  highScore?: number;
}

/** The counters, and the banner, whose lower edge fills as the next level comes near. */
export function Status({ position, objection, highScore }: StatusProps): ReactElement {
  const progress = ((position?.cleared ?? 0) % BLOCKS_PER_LEVEL) / BLOCKS_PER_LEVEL;
  const alarmed = objection !== undefined || (position && isOver(position));
  return (
    <div className="flex flex-col gap-1.5 roomy:gap-3">
      <Readouts className="gap-x-0! *:flex-1">
        <Readout label="Level" name="level" value={position && levelOf(position)} />
        <Readout label="Cleared" name="cleared" value={position?.cleared} />
        <Readout label="Limit" name="limit" value={position && limitOf(position)} />
        <Readout label="Best" value={highScore} />
      </Readouts>
      <div className="relative grid h-9 place-items-center overflow-hidden rounded-xl border border-line bg-card roomy:h-12">
        <p data-banner className={`font-semibold roomy:text-xl ${alarmed ? 'text-danger' : ''}`}>
          {position && bannerFor(position, objection)}
        </p>
        <div
          className="absolute inset-x-0 bottom-0 h-1 origin-left bg-accent pointer-fine:transition-[scale]"
          style={{ scale: `${progress} 1` }}
        />
      </div>
    </div>
  );
}
