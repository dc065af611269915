import { HIT_LINE } from './draw-road';

/** A block or a star that was hit. */
export interface Burst {
  lane: number;
  colour: string;
  /** On the clock that stamps frames. */
  at: number;
}

export const BURST_MS = 520;

/** It breaks into this many pieces each way. */
const CUTS = 3;

/** Each shard's place follows from the burst's age, so shards need no state and fly alike at every frame rate. */
export function drawBurst(pen: CanvasRenderingContext2D, { lane, colour, at }: Burst, now: number): void {
  const age = Math.max(0, now - at) / BURST_MS;
  const flight = 1 - (1 - age) ** 2;
  const size = (1 - age * age) / CUTS;
  pen.fillStyle = colour;
  for (let shard = 0; shard < CUTS * CUTS; shard++) {
    const across = (shard % CUTS) - 1;
    const down = Math.floor(shard / CUTS) - 1;
    // From -1 to 1, and different for each shard of each burst.
    const whim = Math.sin(at + shard * 12.9898);
    pen.save();
    pen.translate(
      lane + 0.5 + across / CUTS + (across * 1.3 + whim * 0.7) * flight,
      HIT_LINE + 0.5 + down / CUTS + (down * 0.7 - 1.5 + whim * 0.4) * flight + 1.6 * age * age,
    );
    pen.rotate(whim * 5 * flight);
    pen.fillRect(-size / 2, -size / 2, size, size);
    pen.restore();
  }
}
