import { type DOMAttributes, type ReactElement, useEffect, useRef } from 'react';
import { useTranslator } from '@/components/language';
import { type Message, msg } from '@/lib/shared/messages';
import { LANES } from '@/lib/smashicon/course';
import type { Run, Steering } from '@/lib/smashicon/run';
import { Avatar } from './avatar';
import { paintRun } from './canvas';
import { type Phase, type SmashiconActor, useRun } from './use-smashicon';

function bannerOf(run: Run, phase: Phase): Message | undefined {
  if (phase === 'paused') return msg('Paused');
  return run.ahead.length === 0 ? msg('Fetching…') : undefined;
}

export function Road({ actor, phase }: { actor: SmashiconActor; phase: Phase }): ReactElement {
  const t = useTranslator();
  const player = useRun(actor, ({ account }) => account);
  const lane = useRun(actor, (run) => run.lane) ?? 0;
  const banner = useRun(actor, (run) => bannerOf(run, phase));
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? paintRun(canvas.current, actor, t) : undefined), [actor, t]);
  return (
    <div
      role="img"
      aria-label={t('The road. You are in lane {lane} of {lanes}.', { lane: lane + 1, lanes: LANES })}
      className="smashicon-road game-board"
    >
      <canvas ref={canvas} />
      <div className="smashicon-player" data-lane={lane + 1} style={{ translate: `${lane * 100}%` }}>
        {player && <Avatar key={player.id} account={player} />}
      </div>
      {banner && (
        <p dir="auto" className="smashicon-banner">
          {t(banner)}
        </p>
      )}
    </div>
  );
}

const SHORTEST_SWIPE_PX = 20;

/**
 * A sideways swipe moves the player one lane as soon as it is long enough, without waiting for the finger to lift. A
 * tap on the road's canvas moves the player to that lane.
 */
export function useGestures(onSteer: (to: Steering) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  const endGesture = (): void => (start.current = undefined);
  const steerIfSwiped = ({ clientX, clientY }: { clientX: number; clientY: number }): boolean => {
    if (!start.current) return false;
    const across = clientX - start.current.x;
    if (Math.abs(across) < Math.max(SHORTEST_SWIPE_PX, Math.abs(clientY - start.current.y))) return false;
    endGesture();
    onSteer(across < 0 ? 'left' : 'right');
    return true;
  };
  return {
    onPointerDown({ button, clientX, clientY }) {
      if (button === 0) start.current = { x: clientX, y: clientY };
    },
    onPointerMove: steerIfSwiped,
    onPointerUp(event) {
      const isTap = start.current !== undefined && !steerIfSwiped(event);
      if (isTap && event.target instanceof HTMLCanvasElement) {
        const { left, width } = event.target.getBoundingClientRect();
        onSteer(Math.floor(((event.clientX - left) / width) * LANES));
      }
      endGesture();
    },
    onPointerLeave: endGesture,
    onPointerCancel: endGesture,
  };
}
