import { LANES } from '@/lib/smashicon/course';
import type { SmashiconActor } from './actors';
import { type Burst, BURST_MS, drawBurst } from './draw-burst';
import { drawRoad, labelFont } from './draw-road';

/** Every pixel is filled and copied for each frame, and more than these can hardly be seen in motion. */
const MAX_DENSITY = 1.5;

/** Paints the canvas each time the machine moves, without React. Returns the way to stop it. */
export function paintRun(canvas: HTMLCanvasElement, actor: SmashiconActor): () => void {
  const pen = canvas.getContext('2d', { alpha: false });
  if (!pen) return () => undefined;
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let bursts: Burst[] = [];

  const paint = (): void => {
    const { run, clock } = actor.getSnapshot().context;
    if (!run) return;
    drawRoad(pen, run, clock.sinceStep / run.interval);
    // A stopped clock leaves no shards hanging in the air.
    const { now = Infinity } = clock;
    bursts = bursts.filter(({ at }) => now - at < BURST_MS);
    for (const burst of bursts) drawBurst(pen, burst, now);
  };
  const resizing = new ResizeObserver(([{ contentRect }]) => {
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    canvas.width = Math.round(contentRect.width * density);
    canvas.height = Math.round(contentRect.height * density);
    pen.scale(canvas.width / LANES, canvas.width / LANES);
    pen.font = labelFont(getComputedStyle(canvas).fontFamily);
    paint();
  });
  resizing.observe(canvas);
  const moving = actor.subscribe(paint);
  const hitting = actor.on('hit', ({ row, lane, at }) => {
    if (!calm.matches) bursts.push({ lane, colour: row.colour, at });
  });

  return () => {
    resizing.disconnect();
    moving.unsubscribe();
    hitting.unsubscribe();
  };
}
