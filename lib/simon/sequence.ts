import { type Message, msg, verbatim } from '@/lib/shared/messages';
import { createRandom } from '@/lib/shared/random';

/** The pads in reading order. Each is represented by the number of the key that presses it. */
export const PADS = [1, 2, 3, 4] as const;
export type Pad = (typeof PADS)[number];

/** These are ids, for a sentence to `select` on, because a colour's word changes with its place in some languages. */
export const PAD_COLOURS = { 1: 'green', 2: 'red', 3: 'yellow', 4: 'blue' } as const;

const PAD_NAMES: Record<Pad, Message> = {
  1: msg('green', { context: 'pad' }),
  2: msg('red', { context: 'pad' }),
  3: msg('yellow', { context: 'pad' }),
  4: msg('blue', { context: 'pad' }),
};

export const nameOf = (pad: Pad, byNumber: boolean): Message => (byNumber ? verbatim(String(pad)) : PAD_NAMES[pad]);

/**
 * Each step takes one random draw, so a longer sequence begins with every shorter one from the same seed. Links that
 * players already have depend on these draws, so they must never change.
 */
export function sequenceOf(seed: string, length: number): Pad[] {
  const random = createRandom(seed);
  return Array.from({ length }, () => PADS[random(PADS.length)]);
}

export type Cue = 'power' | 'start' | 'mistake' | 'win' | 'loss';

/** The signals by which a machine asks for a sound to be played, or for all sounds to stop. */
export type Sound = { type: 'lit'; pad: Pad; length: number } | { type: 'cue'; cue: Cue } | { type: 'silenced' };

// All the durations below are in milliseconds.

export const ROUND_PAUSE_MS = 800;
/** How long a pad lights up and sounds when the player presses it. */
export const ECHO_MS = 240;
/** How long the sound of a mistake lasts. */
export const BUZZ_MS = 900;

/** The toy speeds up twice as the sequence grows. The slow pace never does. */
export function stepLength(sequenceLength: number, slow: boolean): number {
  if (slow) return 700;
  if (sequenceLength <= 5) return 420;
  return sequenceLength <= 13 ? 320 : 220;
}

/** The gap between steps is long enough for a pad that plays twice to be seen going dark in between. */
export const gapLength = (slow: boolean): number => (slow ? 350 : 120);
