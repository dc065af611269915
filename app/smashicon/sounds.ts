import { melody, playTones, vibrate } from '@/lib/platform/audio';
import type { SmashiconSignal } from '@/machines/smashicon';

/** One for each lane. Pentatonic, so that any path through the blocks is in tune. */
const PITCHES = [262, 294, 330, 392, 440];

export function playSignal(signal: SmashiconSignal): void {
  if (signal.type === 'hit' && signal.row.kind === 'gap') {
    playTones(melody([988, 1319, 1976], 50, { length: 160, volume: 0.08 }));
    vibrate(20);
  } else if (signal.type === 'hit') {
    const hertz = PITCHES[signal.lane];
    playTones([{ hertz, toHertz: hertz / 2, length: 90, wave: 'square', volume: 0.05 }]);
    vibrate(8);
  } else if (signal.type === 'passed') {
    playTones([{ hertz: 523, toHertz: 784, length: 120, delay: 60, wave: 'triangle', volume: 0.06 }]);
  } else {
    playTones(melody([392, 523, 659, 784], 90, { length: 420, wave: 'triangle' }));
  }
}
