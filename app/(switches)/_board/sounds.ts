import { melody, playTones } from '@/lib/platform/audio';
import { vibrate } from '@/lib/platform/vibration';
import type { LadderSignal } from '@/machines/ladder';
import type { SwitchesSignal } from '@/machines/switches';

/** The scale is pentatonic, so that any sequence of presses sounds in tune. */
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

/** The fanfare is delayed, so that it comes after the tune that every win plays. */
export function playFanfare(): void {
  playTones(melody([784, 1047, 1319, 1047, 1319, 1568], 110, { length: 600, delay: 600, wave: 'triangle' }));
}

export function playLadderSignal(signal: LadderSignal): void {
  if (signal.type === 'over') {
    playTones(melody([392, 330, 262], 160, { length: 420, delay: 250, wave: 'triangle' }));
  } else if (signal.outcome === 'missed') {
    playSignal({ type: 'undone' });
    vibrate(80);
  } else {
    playSignal(signal.outcome === 'cleared' ? { type: 'won' } : signal);
  }
}
