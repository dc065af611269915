import { type DOMAttributes, type ReactElement, useEffect, useRef } from 'react';
import { LANES } from '@/lib/smashicon/course';
import type { Run, Steering } from '@/lib/smashicon/run';
import { Avatar } from './avatar';
import { paintRun } from './canvas';
import { type Phase, type SmashiconActor, useRun } from './use-smashicon';

function bannerOf(run: Run, phase: Phase): string | undefined {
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

/** Pixels. */
const SWIPE_LENGTH = 20;

/** A sideways swipe moves one lane, as soon as it is plain. A tap on the road's canvas goes to that lane. */
export function useGestures(onSteer: (to: Steering) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  const forget = (): void => (start.current = undefined);
  const swiped = ({ clientX, clientY }: { clientX: number; clientY: number }): boolean => {
    if (!start.current) return false;
    const across = clientX - start.current.x;
    if (Math.abs(across) < Math.max(SWIPE_LENGTH, Math.abs(clientY - start.current.y))) return false;
    forget();
    onSteer(across < 0 ? 'left' : 'right');
    return true;
  };
  return {
    onPointerDown({ button, clientX, clientY }) {
      if (button === 0) start.current = { x: clientX, y: clientY };
    },
    onPointerMove: swiped,
    onPointerUp(event) {
      if (start.current && !swiped(event) && event.target instanceof HTMLCanvasElement) {
        const { left, width } = event.target.getBoundingClientRect();
        onSteer(Math.floor(((event.clientX - left) / width) * LANES));
      }
      forget();
    },
    onPointerLeave: forget,
    onPointerCancel: forget,
  };
}
