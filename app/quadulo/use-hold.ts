import { type ComponentProps, useRef } from 'react';
import { cellOf } from '@/components/key-grid';

/** Milliseconds. A quicker tap needs no preview, and should not wait for one to be drawn. */
const LOOK = 120;
/** A finger that stays longer than this was looking, not picking. */
const HOLD = 500;
/** A click this soon after a finger lifts is that finger's. */
const CLICK_LAG = 100;

/** A finger cannot hover, so it previews a cell for as long as it is down. Gives the handlers for the grid. */
export function useHold(onAim: (cell: number | undefined) => void): ComponentProps<'div'> {
  const downAt = useRef<number>(undefined);
  const holdEndedAt = useRef(-Infinity);
  const waiting = useRef<ReturnType<typeof setTimeout>>(undefined);
  const lift = (): void => {
    clearTimeout(waiting.current);
    if (downAt.current !== undefined) onAim(undefined);
    downAt.current = undefined;
  };

  return {
    onPointerDown({ pointerType, timeStamp, target }) {
      holdEndedAt.current = -Infinity;
      downAt.current = pointerType === 'mouse' ? undefined : timeStamp;
      if (downAt.current !== undefined) waiting.current = setTimeout(() => onAim(cellOf(target)), LOOK);
    },
    onPointerUp({ timeStamp }) {
      if (timeStamp - (downAt.current ?? timeStamp) > HOLD) holdEndedAt.current = timeStamp;
      lift();
    },
    onPointerCancel: lift,
    onContextMenu: (event) => downAt.current !== undefined && event.preventDefault(),
    onClickCapture: (event) => event.timeStamp - holdEndedAt.current <= CLICK_LAG && event.stopPropagation(),
  };
}
