import { range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { type Board, DRAWN_SIDES, filledBoard, PLAIN, pressAll, sizeProblem } from '@/lib/switches/rules';
import { lineAt } from './text';

/** `WxH:matrix,grid`, where mail may have broken the long matrix over several lines. */
const GAME_ID = /\b(\d+)(?:x(\d+))?[cr]?:([\da-z]{12,}(?:\n[> ]*[\da-f]+)*)(?:(?:,|%2c)\s*([\da-z]*))?/gi;
const SEED = /(?<![\w*.#])\d+(?:x\d+[cr]?|[cr])(?:#|%23)\w+|^[2-9]#\w+/im;

/** Reads a game ID of Simon Tatham's Flip. Undefined when the text holds none. */
export function readFlipId(text: string): Parsed<Board> | undefined {
  const [id, second] = text.matchAll(GAME_ID);
  if (second) return refuse(`Line ${lineAt(text, second.index)} holds a second Flip game ID. Paste one at a time.`);
  if (id) {
    const board = decode(Number(id[1]), Number(id[2] ?? id[1]), id[3].replace(/[\s>]/g, ''), id[4] ?? '');
    return board.ok ? board : refuse(`Line ${lineAt(text, id.index)}: this Flip game ID ${board.error}`);
  }
  const seed = SEED.exec(text);
  const advice = 'a Flip random seed, which only Flip can expand. Copy the game ID instead: it has a colon.';
  return seed ? refuse(`Line ${lineAt(text, seed.index)} is ${advice}`) : undefined;
}

function decode(columns: number, rows: number, matrixHex: string, gridHex: string): Parsed<Board> {
  const shape = { ...PLAIN, rows, columns };
  const size = sizeProblem(shape, DRAWN_SIDES);
  if (size) return refuse(`has ${size}.`);
  const cells = range(rows * columns);
  const matrix = bitsOf(matrixHex, cells.length ** 2, 'matrix');
  if (!matrix.ok) return matrix;
  const dark = bitsOf(gridHex, cells.length, 'grid');
  if (!dark.ok) return dark;

  // An ID does not say whether its shapes are random; only its matrix tells.
  const crosses = cells.flatMap((cell) => pressAll(filledBoard(shape, 0), [cell]).lights);
  if (crosses.join('') !== matrix.value) return refuse('uses random shapes. Only its crosses match our rules.');
  return accept({ ...shape, lights: [...dark.value].map((bit) => 1 - Number(bit)) });
}

function bitsOf(hex: string, count: number, part: string): Parsed<string> {
  const digits = Math.ceil(count / 4);
  if (/[^\da-f]/i.test(hex)) return refuse(`has a sign in its ${part} that is not a hex digit.`);
  if (hex.length !== digits) return refuse(`has ${hex.length} digits in its ${part}, where ${digits} are needed.`);
  return accept(hex.replace(/./g, (digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).slice(0, count));
}
