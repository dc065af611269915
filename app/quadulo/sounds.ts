import { melody, playTones } from '@/lib/platform/audio';
import { vibrate } from '@/lib/platform/vibration';
import type { QuaduloSignal } from '@/machines/quadulo';

/** The numbers 1 to 4 play the rising notes of a major chord, so the player can hear which one was picked. */
const CHORD = [392, 494, 587, 784];

export function playSignal(signal: QuaduloSignal): void {
  if (signal.type === 'picked') {
    playTones([{ hertz: CHORD[signal.value - 1], length: 190, wave: 'triangle' }]);
    vibrate(8);
  } else if (signal.type === 'levelledUp') {
    playTones(melody([988, 1175, 1568], 80, { length: 360, delay: 110, volume: 0.08 }));
  } else if (signal.type === 'refused') {
    playTones([{ hertz: 165, length: 110, wave: 'square', volume: 0.04 }]);
  } else if (signal.type === 'undone') {
    playTones([{ hertz: 330, toHertz: 247, length: 140 }]);
  } else if (signal.type === 'ended') {
    playTones(melody([392, 311, 262, 196], 140, { length: 420, delay: 240, wave: 'triangle' }));
    vibrate([40, 60, 90]);
  }
}

export function playFanfare(): void {
  playTones(melody([523, 659, 784, 1047, 1319], 85, { length: 480, wave: 'triangle' }));
}
