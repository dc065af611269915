import { melody, playTones, vibrate } from '@/lib/platform/audio';
import type { SwitchesSignal } from '@/machines/switches';

/** Pentatonic, so that any run of presses is in tune. */
const SCALE = [392, 440, 523, 587, 659, 784, 880];

export function playSignal(signal: SwitchesSignal): void {
  if (signal.type === 'pressed') {
    playTones([{ hertz: SCALE[signal.cell % SCALE.length], length: 170 }]);
    vibrate(8);
  } else if (signal.type === 'undone') {
    playTones([{ hertz: 330, toHertz: 247, length: 140 }]);
  } else if (signal.type === 'won') {
    playTones(melody([523, 659, 784, 1047], 95, { length: 520, delay: 120, wave: 'triangle' }));
    vibrate([20, 60, 20, 60, 50]);
  }
}
