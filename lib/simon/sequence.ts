import { createRandom } from '@/lib/shared/random';

/** In reading order, and numbered as their keys are. */
export const PADS = [1, 2, 3, 4] as const;
export type Pad = (typeof PADS)[number];

export const PAD_COLOURS: Record<Pad, string> = { 1: 'green', 2: 'red', 3: 'yellow', 4: 'blue' };

export const nameOf = (pad: Pad, byNumber: boolean): string => (byNumber ? String(pad) : PAD_COLOURS[pad]);

/** One draw a step, so a longer sequence begins with every shorter one. Released links depend on these draws. */
export function sequenceOf(seed: string, length: number): Pad[] {
  const random = createRandom(seed);
  return Array.from({ length }, () => PADS[random(PADS.length)]);
}

export type Cue = 'power' | 'start' | 'mistake' | 'win' | 'loss';

/** What the toy is asked to play. */
export type Sound = { type: 'lit'; pad: Pad; length: number } | { type: 'cue'; cue: Cue } | { type: 'silenced' };

// The pace, in milliseconds.

export const ROUND_PAUSE = 800;
/** How long a pad answers the player's own press. */
export const ECHO = 240;
export const BUZZ = 900;

/** The toy speeds up twice as the sequence grows. The slow pace never does. */
export function stepLength(sequenceLength: number, slow: boolean): number {
  if (slow) return 700;
  if (sequenceLength <= 5) return 420;
  return sequenceLength <= 13 ? 320 : 220;
}

/** Long enough for a pad that plays twice to be seen going dark in between. */
export const gapLength = (slow: boolean): number => (slow ? 350 : 120);
