import { EMPTY, type Game, phaseOf, rowsOf } from '@/lib/light-m-up/game';
import { melody, playTones, type Tone } from '@/lib/platform/audio';
import { vibrate } from '@/lib/platform/vibration';
import type { Feedback } from '@/machines/light-m-up';

const RISING = [523, 587, 659, 784];
const CLUNK: Tone = { hertz: 150, toHertz: 70, length: 90, wave: 'square', volume: 0.06 };
const BUZZ = melody([140, 140], 110, { length: 80, wave: 'sawtooth', volume: 0.05, sustain: true });

/** Plays a high note for each bulb in the right place, then a low one for each in the wrong place. */
function answerTones(game: Game): Tone[] {
  const row = rowsOf(game).at(-1);
  if (!row || phaseOf(game) !== 'playing') return [];
  const pitches = [...Array<number>(row.exact).fill(1047), ...Array<number>(row.near).fill(523)];
  return melody(pitches, 130, { length: 200, delay: 140 });
}

const TONES: Record<Feedback, (game: Game) => Tone[]> = {
  picked: ({ draft }) => [{ hertz: RISING[draft.bulbs.filter((bulb) => bulb !== EMPTY).length - 1], length: 130 }],
  removed: () => [{ hertz: 392, toHertz: 294, length: 110 }],
  hinted: () => melody(RISING, 45, { length: 130 }),
  cluesShown: () => [{ hertz: 880, length: 110 }],
  checked: (game) => [CLUNK, ...answerTones(game)],
  hidden: () => [CLUNK],
  swapped: () => melody([392, 523], 90, { length: 160 }),
  matchEnded: () => melody([523, 659, 784, 1047], 110, { length: 420, wave: 'triangle' }),
  rowFull: () => BUZZ,
  rowNotFull: () => BUZZ,
  colourRepeated: () => BUZZ,
  // One note for each bulb of the code as it lights, then a chord.
  won: () => [
    ...melody([523, 659, 784, 1047], 150, { length: 420, delay: 150, wave: 'triangle' }),
    ...melody([784, 1047, 1319], 0, { length: 900, delay: 780, wave: 'triangle', volume: 0.07 }),
  ],
  lost: () => [
    ...melody([392, 330], 200, { length: 300, delay: 150, wave: 'triangle' }),
    { hertz: 262, toHertz: 110, length: 800, delay: 550, wave: 'triangle' },
  ],
};

export function playSound(feedback: Feedback, game: Game | undefined): void {
  if (game) playTones(TONES[feedback](game));
  vibrate(feedback === 'won' ? [20, 60, 20, 60, 50] : 8);
}
