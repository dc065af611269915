import * as v from 'valibot';
import { melody, playTones, stopTones, type Tone } from '@/lib/platform/audio';
import { vibrate } from '@/lib/platform/vibration';
import { preference } from '@/lib/platform/preferences';
import { type Message, msg, verbatim } from '@/lib/shared/messages';
import { BUZZ_MS, type Cue, ECHO_MS, type Pad, type Sound } from '@/lib/simon/sequence';

export const THEME_IDS = ['simon', 'shooter', 'android', 'high', 'mute'] as const;
export type ThemeId = (typeof THEME_IDS)[number];

export interface Theme {
  name: Message;
  /** No tone outlasts `length`, so that a pad is heard for no longer than it is lit. */
  pad: (pad: Pad, length: number) => Tone[];
  cues: Record<Cue, Tone[]>;
}

const [GREEN, RED, YELLOW, BLUE] = [415, 310, 252, 209];
const BUZZER = { wave: 'square', volume: 0.06, sustain: true } as const;
const CHIP = { wave: 'sawtooth', volume: 0.08, sustain: true } as const;
const BELL = { wave: 'sine', volume: 0.2 } as const;
const WHISTLE = { wave: 'triangle', volume: 0.1, sustain: true } as const;

const simon: Theme = {
  name: verbatim('Simon'),
  pad: (pad, length) => [{ ...BUZZER, hertz: [GREEN, RED, YELLOW, BLUE][pad - 1], length }],
  cues: {
    power: melody([BLUE, YELLOW, RED, GREEN], 90, { ...BUZZER, length: 80 }),
    start: melody([RED, GREEN * 1.5, GREEN * 2], 70, { ...BUZZER, length: 60 }),
    // A phone cannot play 42 Hz itself, but it can play a square wave's overtones.
    mistake: [{ ...BUZZER, hertz: 42, length: BUZZ_MS, volume: 0.14 }],
    win: melody([GREEN, RED, BLUE, YELLOW, GREEN, RED, GREEN, GREEN * 2], 130, { ...BUZZER, length: 110 }),
    loss: melody([RED, YELLOW, BLUE, BLUE / 2], 190, { ...BUZZER, length: 170 }),
  },
};

/** The first and last pitch of each pad's sound: a laser, a cannon, a rising shield and a falling bomb. */
const SHOTS = [
  [1760, 440],
  [880, 110],
  [196, 587],
  [220, 55],
];

const shooter: Theme = {
  name: msg('1980s console shooter', { context: 'set of sounds' }),
  pad: (pad, length) => [{ ...CHIP, hertz: SHOTS[pad - 1][0], toHertz: SHOTS[pad - 1][1], length }],
  cues: {
    power: [{ ...CHIP, hertz: 80, toHertz: 1280, length: 380 }],
    start: melody([330, 330, 494, 659], 80, { ...CHIP, length: 55 }),
    mistake: melody([140, 97, 123, 71], 60, { wave: 'sawtooth', toHertz: 30, length: BUZZ_MS - 180, volume: 0.14 }),
    win: melody([330, 415, 494, 659, 494, 659, 831, 988, 1319], 105, { ...CHIP, length: 90 }),
    loss: melody([392, 370, 349, 165], 200, { ...CHIP, toHertz: 110, length: 180 }),
  },
};

const android: Theme = {
  name: msg('Android', { context: 'set of sounds' }),
  pad: (pad, length) => {
    const hertz = [880, 659, 554, 440][pad - 1];
    return [
      { ...BELL, hertz: hertz * 0.75, toHertz: hertz, length: 50, sustain: true, volume: 0.1 },
      { ...BELL, hertz, delay: 40, length: length - 40, sustain: true, volume: 0.1 },
      { ...BELL, hertz: hertz * 2.76, delay: 40, length: length - 40, volume: 0.07 },
    ];
  },
  cues: {
    power: melody([440, 659, 1109], 110, { ...BELL, length: 420 }),
    start: melody([1319, 988, 1760], 75, { ...BELL, length: 200 }),
    mistake: melody([233, 220], 260, { ...BELL, wave: 'triangle', toHertz: 147, length: 240, sustain: true }),
    win: melody([554, 659, 880, 1109, 880, 1319, 1760], 140, { ...BELL, length: 450 }),
    loss: melody([659, 523, 440, 330], 180, { ...BELL, length: 450 }),
  },
};

const high: Theme = {
  name: msg('High-pitched', { context: 'set of sounds' }),
  pad: (pad, length) => [{ ...WHISTLE, hertz: [2093, 1568, 1319, 1047][pad - 1], length }],
  cues: {
    power: melody([1047, 1568, 2093], 80, { ...WHISTLE, length: 70 }),
    start: melody([2349, 2637, 3136], 60, { ...WHISTLE, length: 50 }),
    mistake: melody([740, 784], 0, { ...WHISTLE, length: BUZZ_MS / 2 }),
    win: melody([1568, 2093, 2637, 2093, 2637, 3136, 2637, 3136], 120, { ...WHISTLE, length: 100 }),
    loss: melody([1568, 1480, 1397, 1047], 170, { ...WHISTLE, length: 150 }),
  },
};

const mute: Theme = {
  name: msg('Mute', { context: 'set of sounds' }),
  pad: () => [],
  cues: { power: [], start: [], mistake: [], win: [], loss: [] },
};

export const THEMES: Record<ThemeId, Theme> = { simon, shooter, android, high, mute };

export const soundTheme = preference('simon-theme', v.picklist(THEME_IDS), 'simon');

/** The tune for a win or a loss is delayed until the last pad's tone, or the sound of the mistake, has ended. */
const LEAD_IN: Partial<Record<Cue, number>> = { win: ECHO_MS + 100, loss: BUZZ_MS + 100 };

export function playSignal(signal: Sound | { type: 'stopped' | 'helped' | 'dropped' }): void {
  const theme = THEMES[soundTheme.get()];
  if (signal.type === 'silenced') {
    stopTones();
  } else if (signal.type === 'lit') {
    // The real toy plays one sound at a time, so the sound before is stopped.
    stopTones();
    playTones(theme.pad(signal.pad, signal.length));
  } else if (signal.type === 'cue') {
    const leadIn = LEAD_IN[signal.cue] ?? 0;
    if (leadIn === 0) stopTones();
    playTones(theme.cues[signal.cue].map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + leadIn })));
    if (signal.cue === 'mistake') vibrate(80);
  }
}
