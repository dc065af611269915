import { type DOMAttributes, useRef } from 'react';
import { LANES } from '@/lib/smashicon/course';
import type { Steering } from '@/lib/smashicon/run';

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
