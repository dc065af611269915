import { STAR } from '@/components/icons';
import { LANES, type Row } from '@/lib/smashicon/course';
import { ROWS_IN_SIGHT, type Run } from '@/lib/smashicon/run';
import type { SmashiconActor } from './use-smashicon';

// Lengths are in lanes across and rows down, and the pen comes scaled to them. `smashicon.css` repeats the road's
// height and the player's top.

const ROAD_HEIGHT = 12;
/** Where a row's top is when it is hit: a quarter of it has then reached the player. */
const HIT_LINE = 10;

/** The style sheet's colours, by their names there. */
const COLOURS = ['night', 'night-ink', 'night-muted', 'night-gold', 'marking', 'lane-light'] as const;
type Palette = Record<(typeof COLOURS)[number], string>;

function paletteOf(canvas: HTMLCanvasElement): Palette {
  const style = getComputedStyle(canvas);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
}

const colourOf = ({ kind, colour }: Row, palette: Palette): string =>
  colour ?? palette[kind === 'gap' ? 'night-gold' : 'night-ink'];

/** Browsers draw very small type badly, however much it is then scaled up. */
const TYPE_SCALE = 50;

type Pen = CanvasRenderingContext2D;

/** Moves the pen to a point, and makes a unit across as long as one down, so that a shape keeps its form on wide lanes. */
function stand(pen: Pen, x: number, y: number, size: number): void {
  const { width, height } = pen.canvas;
  pen.translate(x, y);
  pen.scale((size * height * LANES) / (width * ROAD_HEIGHT), size);
}

let starShape: Path2D | undefined;

const labelFont = (family: string): string => `600 ${TYPE_SCALE * 0.54}px ${family}`;

/** Flat fills alone, with no blur or gradient, which keeps a frame cheap without a graphics processor. */
function drawRoad(pen: Pen, palette: Palette, run: Run, progress: number): void {
  pen.fillStyle = palette.night;
  pen.fillRect(0, 0, LANES, ROAD_HEIGHT + 1);
  pen.fillStyle = palette['lane-light'];
  pen.fillRect(run.lane, 0, 1, ROAD_HEIGHT + 1);
  pen.fillStyle = palette.marking;
  for (let lane = 1; lane < LANES; lane++) {
    for (let top = (run.steps % 2) + progress - 2; top < ROAD_HEIGHT; top += 2)
      pen.fillRect(lane - 0.02, top, 0.04, 0.8);
  }

  const line = HIT_LINE + progress;
  run.ahead.slice(0, ROWS_IN_SIGHT + 1).forEach((row, index) => drawRow(pen, palette, row, line - 1 - index));
  run.behind.forEach((row, index) => {
    // What was missed can no longer be hit, and fades to say so.
    pen.globalAlpha = row.kind === 'finish' ? 1 : 0.25;
    drawRow(pen, palette, row, line + index);
  });
  pen.globalAlpha = 1;
}

function drawRow(pen: Pen, palette: Palette, row: Row, top: number): void {
  const { kind, lanes, label } = row;
  pen.fillStyle = colourOf(row, palette);
  if (kind === 'finish') drawChequers(pen, top);
  for (const lane of lanes) {
    if (kind === 'gap') drawStar(pen, lane, top);
    else pen.fillRect(lane + 0.03, top + 0.03, 0.94, 0.94);
  }
  if (kind === 'identicon') {
    pen.fillStyle = '#00000030';
    for (const lane of lanes) pen.fillRect(lane + 0.03, top + 0.85, 0.94, 0.12);
  }
  pen.fillStyle = palette['night-muted'];
  if (label) drawLabel(pen, label, top);
}

function drawStar(pen: Pen, lane: number, top: number): void {
  pen.save();
  stand(pen, lane + 0.5, top + 0.5, 1 / 18);
  pen.translate(-12, -12);
  pen.fill((starShape ??= new Path2D(STAR)));
  pen.restore();
}

function drawChequers(pen: Pen, top: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = row % 2; column < LANES * 3; column += 2) pen.fillRect(column / 3, top + row / 3, 1 / 3, 1 / 3);
  }
}

function drawLabel(pen: Pen, label: string, top: number): void {
  pen.save();
  stand(pen, LANES / 2, top + 0.65, 1 / TYPE_SCALE);
  pen.textAlign = 'center';
  pen.fillText(label, 0, 0, (LANES - 0.2) * TYPE_SCALE);
  pen.restore();
}

/** A block or a star that was hit. */
interface Burst {
  lane: number;
  colour: string;
  /** On the clock that stamps frames. */
  at: number;
}

const BURST_MS = 520;

/** It breaks into this many pieces each way. */
const CUTS = 3;

/** Each shard's place follows from the burst's age, so shards need no state and fly alike at every frame rate. */
function drawBurst(pen: CanvasRenderingContext2D, { lane, colour, at }: Burst, now: number): void {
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
    stand(
      pen,
      lane + 0.5 + across / CUTS + (across * 1.3 + whim * 0.7) * flight,
      HIT_LINE + 0.5 + down / CUTS + (down * 0.7 - 1.5 + whim * 0.4) * flight + 1.6 * age * age,
      1,
    );
    pen.rotate(whim * 5 * flight);
    pen.fillRect(-size / 2, -size / 2, size, size);
    pen.restore();
  }
}

/** Every pixel is filled and copied for each frame, and more than these can hardly be seen in motion. */
const MAX_DENSITY = 1.5;

/** Paints the canvas each time the machine moves, without React. Returns the way to stop it. */
export function paintRun(canvas: HTMLCanvasElement, actor: SmashiconActor): () => void {
  const pen = canvas.getContext('2d', { alpha: false });
  if (!pen) return () => undefined;
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const palette = paletteOf(canvas);
  let bursts: Burst[] = [];

  const paint = (): void => {
    const { run, clock } = actor.getSnapshot().context;
    if (!run) return;
    drawRoad(pen, palette, run, clock.sinceStep / run.interval);
    // A stopped clock leaves no shards hanging in the air.
    const { now = Infinity } = clock;
    bursts = bursts.filter(({ at }) => now - at < BURST_MS);
    for (const burst of bursts) drawBurst(pen, burst, now);
  };
  const resizing = new ResizeObserver(([{ contentRect }]) => {
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    canvas.width = Math.round(contentRect.width * density);
    canvas.height = Math.round(contentRect.height * density);
    pen.scale(canvas.width / LANES, canvas.height / ROAD_HEIGHT);
    pen.font = labelFont(getComputedStyle(canvas).fontFamily);
    paint();
  });
  resizing.observe(canvas);
  const moving = actor.subscribe(paint);
  const hitting = actor.on('hit', ({ row, lane, at }) => {
    if (!calm.matches) bursts.push({ lane, colour: colourOf(row, palette), at });
  });

  return () => {
    resizing.disconnect();
    moving.unsubscribe();
    hitting.unsubscribe();
  };
}
