import { STAR } from '@/components/icons';
import { LANES, type Row } from '@/lib/smashicon/course';
import { ROWS_IN_SIGHT, type Run } from '@/lib/smashicon/run';

// Lengths are in lanes, and the pen comes scaled to them. `smashicon.css` repeats the road's height and the player's top.

const ROAD_HEIGHT = 12;
/** Where a row's top is when it is hit: a quarter of it has then reached the player. */
export const HIT_LINE = 10;

const ASPHALT = '#171230';
const MARKING = '#352c63';
const LANE_LIGHT = '#211c47';
const LETTERING = '#aba4cf';
/** Browsers draw very small type badly, however much it is then scaled up. */
const TYPE_SCALE = 50;

type Pen = CanvasRenderingContext2D;

let starShape: Path2D | undefined;

export const labelFont = (family: string): string => `600 ${TYPE_SCALE * 0.42}px ${family}`;

/** Flat fills alone, with no blur or gradient, which keeps a frame cheap without a graphics processor. */
export function drawRoad(pen: Pen, run: Run, progress: number): void {
  pen.fillStyle = ASPHALT;
  pen.fillRect(0, 0, LANES, ROAD_HEIGHT + 1);
  pen.fillStyle = LANE_LIGHT;
  pen.fillRect(run.lane, 0, 1, ROAD_HEIGHT + 1);
  pen.fillStyle = MARKING;
  for (let lane = 1; lane < LANES; lane++) {
    for (let top = (run.steps % 2) + progress - 2; top < ROAD_HEIGHT; top += 2)
      pen.fillRect(lane - 0.02, top, 0.04, 0.8);
  }

  const line = HIT_LINE + progress;
  run.ahead.slice(0, ROWS_IN_SIGHT + 1).forEach((row, index) => drawRow(pen, row, line - 1 - index));
  run.behind.forEach((row, index) => {
    // What was missed can no longer be hit, and fades to say so.
    pen.globalAlpha = row.kind === 'finish' ? 1 : 0.25;
    drawRow(pen, row, line + index);
  });
  pen.globalAlpha = 1;
}

function drawRow(pen: Pen, { kind, lanes, colour, label }: Row, top: number): void {
  pen.fillStyle = colour;
  if (kind === 'finish') drawChequers(pen, top);
  for (const lane of lanes) {
    if (kind === 'gap') drawStar(pen, lane, top);
    else pen.fillRect(lane + 0.03, top + 0.03, 0.94, 0.94);
  }
  if (kind === 'identicon') {
    pen.fillStyle = '#00000030';
    for (const lane of lanes) pen.fillRect(lane + 0.03, top + 0.85, 0.94, 0.12);
  }
  if (label) drawLabel(pen, label, top);
}

function drawStar(pen: Pen, lane: number, top: number): void {
  pen.save();
  pen.translate(lane - 0.04, top - 0.04);
  pen.scale(1 / 22, 1 / 22);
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
  pen.translate(LANES / 2, top + 0.6);
  pen.scale(1 / TYPE_SCALE, 1 / TYPE_SCALE);
  pen.fillStyle = LETTERING;
  pen.textAlign = 'center';
  pen.fillText(label, 0, 0, (LANES - 0.2) * TYPE_SCALE);
  pen.restore();
}
