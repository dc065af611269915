/** A longer gap between frames is a freeze, which must not carry the player over road that was never shown. */
const LONGEST_FRAME = 250;

/** In whole milliseconds, so that no rounding can make one frame rate differ from another. */
export interface Clock {
  /** The latest time seen. Absent until the first frame after a start or a pause. */
  now?: number;
  sinceStep: number;
}

/** Moves the clock on to a time, and tells how many fixed steps fell due on the way. */
export function tick({ now, sinceStep }: Clock, at: number, interval: number): { clock: Clock; due: number } {
  // A frame's time stamp can be earlier than that of a key handled just before it.
  const latest = Math.max(Math.round(at), now ?? 0);
  const waited = sinceStep + Math.min(latest - (now ?? latest), LONGEST_FRAME);
  return { clock: { now: latest, sinceStep: waited % interval }, due: Math.floor(waited / interval) };
}
