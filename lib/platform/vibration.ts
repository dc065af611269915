import { isIdle } from './idle';
import { vibrationOn } from './preferences';

/** Chrome has `vibrate` on a desktop too, where it does nothing. So the device must also have a touch screen. */
export const canVibrate = (): boolean => typeof navigator.vibrate === 'function' && navigator.maxTouchPoints > 0;

/** Before the first tap a browser would refuse to vibrate, and log a warning. */
export function vibrate(pattern: number | number[]): void {
  if (vibrationOn.get() && !isIdle.get() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
