// All in milliseconds.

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
