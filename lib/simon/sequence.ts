import { createRandom } from '@/lib/shared/random';

/** In reading order, and numbered as their keys are. */
export const PADS = [1, 2, 3, 4] as const;
export type Pad = (typeof PADS)[number];

export const PAD_COLOURS: Record<Pad, string> = { 1: 'green', 2: 'red', 3: 'yellow', 4: 'blue' };

/** One draw a step, so a longer sequence begins with every shorter one. Released links depend on these draws. */
export function sequenceOf(seed: string, length: number): Pad[] {
  const random = createRandom(seed);
  return Array.from({ length }, () => PADS[random(PADS.length)]);
}
