import { STAR } from '@/components/icons';
import type { Translator } from '@/lib/shared/translator';
import { LANES, type Row } from '@/lib/smashicon/course';
import { ROWS_IN_SIGHT, type Run } from '@/lib/smashicon/run';
import type { SmashiconActor } from './use-smashicon';

// The canvas context is scaled so that one unit across is a lane and one unit down is a row. `smashicon.css` repeats
// the road's height and the position of the player's top edge, so change them in both files.

const ROAD_HEIGHT = 12;
/** Where the top of a row is at the moment when it is hit. A quarter of the row then overlaps the player. */
const HIT_LINE = 10;

/** The names of the CSS custom properties that the canvas takes its colours from. */
const COLOURS = ['night', 'night-ink', 'night-muted', 'night-gold', 'marking', 'lane-light'] as const;
type Palette = Record<(typeof COLOURS)[number], string>;

function paletteOf(canvas: HTMLCanvasElement): Palette {
  const style = getComputedStyle(canvas);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
}

const colourOf = ({ kind, colour }: Row, palette: Palette): string =>
  colour ?? palette[kind === 'gap' ? 'night-gold' : 'night-ink'];

/**
 * Browsers draw a very small font badly, however much it is then scaled up. So labels use a font this many times too
 * large, and are scaled down.
 */
const FONT_SCALE = 50;

/**
 * Moves the origin to a point, and makes one unit `size` rows long in both directions. Lanes can be wider than rows are
 * tall, and would otherwise stretch a shape.
 */
function moveOrigin(context: CanvasRenderingContext2D, x: number, y: number, size: number): void {
  const { width, height } = context.canvas;
  context.translate(x, y);
  context.scale((size * height * LANES) / (width * ROAD_HEIGHT), size);
}

let starShape: Path2D | undefined;

const labelFont = (family: string): string => `600 ${FONT_SCALE * 0.54}px ${family}`;

/** This uses only flat fills, with no blur or gradient, so that a frame is cheap even without a graphics processor. */
function drawRoad(
  context: CanvasRenderingContext2D,
  palette: Palette,
  run: Run,
  progress: number,
  t: Translator,
): void {
  context.fillStyle = palette.night;
  context.fillRect(0, 0, LANES, ROAD_HEIGHT + 1);
  context.fillStyle = palette['lane-light'];
  context.fillRect(run.lane, 0, 1, ROAD_HEIGHT + 1);
  context.fillStyle = palette.marking;
  for (let lane = 1; lane < LANES; lane++) {
    for (let top = (run.steps % 2) + progress - 2; top < ROAD_HEIGHT; top += 2) {
      context.fillRect(lane - 0.02, top, 0.04, 0.8);
    }
  }

  const currentRowTop = HIT_LINE + progress;
  run.ahead
    .slice(0, ROWS_IN_SIGHT + 1)
    .forEach((row, index) => drawRow(context, palette, row, currentRowTop - 1 - index, t));
  run.behind.forEach((row, index) => {
    // What was missed can no longer be hit, and fades to say so.
    context.globalAlpha = row.kind === 'finish' ? 1 : 0.25;
    drawRow(context, palette, row, currentRowTop + index, t);
  });
  context.globalAlpha = 1;
}

function drawRow(context: CanvasRenderingContext2D, palette: Palette, row: Row, top: number, t: Translator): void {
  const { kind, lanes, label } = row;
  context.fillStyle = colourOf(row, palette);
  if (kind === 'finish') drawChequers(context, top);
  for (const lane of lanes) {
    if (kind === 'gap') drawStar(context, lane, top);
    else context.fillRect(lane + 0.03, top + 0.03, 0.94, 0.94);
  }
  if (kind === 'identicon') {
    context.fillStyle = '#00000030';
    for (const lane of lanes) context.fillRect(lane + 0.03, top + 0.85, 0.94, 0.12);
  }
  context.fillStyle = palette['night-muted'];
  if (label) drawLabel(context, t(label), top);
}

function drawStar(context: CanvasRenderingContext2D, lane: number, top: number): void {
  context.save();
  moveOrigin(context, lane + 0.5, top + 0.5, 1 / 18);
  context.translate(-12, -12);
  starShape ??= new Path2D(STAR);
  context.fill(starShape);
  context.restore();
}

function drawChequers(context: CanvasRenderingContext2D, top: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = row % 2; column < LANES * 3; column += 2)
      context.fillRect(column / 3, top + row / 3, 1 / 3, 1 / 3);
  }
}

function drawLabel(context: CanvasRenderingContext2D, label: string, top: number): void {
  context.save();
  moveOrigin(context, LANES / 2, top + 0.65, 1 / FONT_SCALE);
  context.textAlign = 'center';
  context.fillText(label, 0, 0, (LANES - 0.2) * FONT_SCALE);
  context.restore();
}

/** A block or a star that was hit. */
interface Burst {
  lane: number;
  colour: string;
  /** The time of the hit, on the same clock as the time stamps of frames. */
  at: number;
}

const BURST_MS = 520;

/** A burst is a square of shards, with this many along each side. */
const SHARDS_PER_SIDE = 3;

/** Each shard's place follows from the burst's age, so shards need no state and fly alike at every frame rate. */
function drawBurst(context: CanvasRenderingContext2D, { lane, colour, at }: Burst, now: number): void {
  const age = Math.max(0, now - at) / BURST_MS;
  const flight = 1 - (1 - age) ** 2;
  const size = (1 - age * age) / SHARDS_PER_SIDE;
  context.fillStyle = colour;
  for (let shard = 0; shard < SHARDS_PER_SIDE * SHARDS_PER_SIDE; shard++) {
    const across = (shard % SHARDS_PER_SIDE) - 1;
    const down = Math.floor(shard / SHARDS_PER_SIDE) - 1;
    // This looks random, from -1 to 1, but is the same for a given shard in every frame.
    const jitter = Math.sin(at + shard * 12.9898);
    context.save();
    moveOrigin(
      context,
      lane + 0.5 + across / SHARDS_PER_SIDE + (across * 1.3 + jitter * 0.7) * flight,
      HIT_LINE + 0.5 + down / SHARDS_PER_SIDE + (down * 0.7 - 1.5 + jitter * 0.4) * flight + 1.6 * age * age,
      1,
    );
    context.rotate(jitter * 5 * flight);
    context.fillRect(-size / 2, -size / 2, size, size);
    context.restore();
  }
}

/**
 * The most canvas pixels for each CSS pixel. Every pixel is filled and copied in each frame, and a higher density can
 * hardly be seen while the road moves.
 */
const MAX_DENSITY = 1.5;

/** Paints the canvas at each change in the machine, without rendering in React. Returns a function that stops it. */
export function paintRun(canvas: HTMLCanvasElement, actor: SmashiconActor, t: Translator): () => void {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return () => undefined;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const palette = paletteOf(canvas);
  let bursts: Burst[] = [];

  const paint = (): void => {
    const { run, clock } = actor.getSnapshot().context;
    if (!run) return;
    drawRoad(context, palette, run, clock.sinceStep / run.interval, t);
    // A stopped clock has no `now`. Every burst then counts as over, so that no shards hang in the air during a pause.
    const { now = Infinity } = clock;
    bursts = bursts.filter(({ at }) => now - at < BURST_MS);
    for (const burst of bursts) drawBurst(context, burst, now);
  };
  const resizeObserver = new ResizeObserver(([{ contentRect }]) => {
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    canvas.width = Math.round(contentRect.width * density);
    canvas.height = Math.round(contentRect.height * density);
    context.scale(canvas.width / LANES, canvas.height / ROAD_HEIGHT);
    context.font = labelFont(getComputedStyle(canvas).fontFamily);
    paint();
  });
  resizeObserver.observe(canvas);
  const snapshotSubscription = actor.subscribe(paint);
  const hitSubscription = actor.on('hit', ({ row, lane, at }) => {
    if (!reducedMotion.matches) bursts.push({ lane, colour: colourOf(row, palette), at });
  });

  return () => {
    resizeObserver.disconnect();
    snapshotSubscription.unsubscribe();
    hitSubscription.unsubscribe();
  };
}
