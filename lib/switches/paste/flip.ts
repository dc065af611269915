// Reads a game ID of Simon Tatham's Flip, such as “3x3:d074191345d1644c17058,798”. After the size come two lists of
// bits in hex: a matrix that says which lights each press changes, and a grid that says which lights are dark.
import { chunk, range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { plural } from '@/lib/shared/words';
import { type Board, DRAWN_SIDES, filledBoard, PLAIN, pressAll, sizeProblem, whyTooLarge } from '@/lib/switches/rules';
import { lineAt } from './text';

/** Captures the columns and the rows of “6x4:” or “3c:”. A square may give only one side. */
const SIZE = /\b(\d+)(?:x(\d+))?[cr]?:/;
/** Mail may break the long matrix over several lines. It may start with any letters, so that an error is reported. */
const MATRIX = /([\da-z]{12,}(?:\n[> ]*[\da-f]+)*)/;
/** The comma is “%2c” in a link. The grid is optional, so that an ID that was cut short is reported. */
const GRID = /(?:(?:,|%2c)\s*([\da-z]*))?/;
const GAME_ID = new RegExp(SIZE.source + MATRIX.source + GRID.source, 'gi');

/** A random seed, such as “5x5#123” or “5c%23123”, or “5#123” at the start of a line. */
const RANDOM_SEED = /(?<![\w*.#])\d+(?:x\d+[cr]?|[cr])(?:#|%23)\w+|^[2-9]#\w+/im;

const BITS_PER_HEX_DIGIT = 4;

/** Undefined when the text holds neither a game ID nor a random seed. */
export function readFlipId(text: string): Parsed<Board> | undefined {
  const [id, second] = text.matchAll(GAME_ID);
  if (second) return refuse(`Line ${lineAt(text, second.index)} holds a second Flip game ID. Paste one at a time.`);
  if (id) {
    const [, columns, rows = columns, wrappedMatrix, grid = ''] = id;
    const matrix = wrappedMatrix.replace(/[\s>]/g, '');
    const board = decodeBoard(Number(columns), Number(rows), matrix, grid);
    return board.ok ? board : refuse(`Line ${lineAt(text, id.index)}: this Flip game ID ${board.error}`);
  }
  const seed = RANDOM_SEED.exec(text);
  const advice = 'a Flip random seed, which only Flip can expand. Copy the game ID instead: it has a colon.';
  return seed ? refuse(`Line ${lineAt(text, seed.index)} is ${advice}`) : undefined;
}

/** An error is worded to follow “this Flip game ID”. */
function decodeBoard(columns: number, rows: number, matrixHex: string, gridHex: string): Parsed<Board> {
  const shape = { ...PLAIN, rows, columns };
  const wrongSize = sizeProblem(shape, DRAWN_SIDES);
  if (wrongSize) return refuse(`has ${wrongSize}.`);
  const cells = range(rows * columns);
  const matrix = hexToBits(matrixHex, cells.length ** 2, 'matrix');
  if (!matrix.ok) return matrix;
  const darkBits = hexToBits(gridHex, cells.length, 'grid');
  if (!darkBits.ok) return darkBits;

  const lights = [...darkBits.value].map((bit) => 1 - Number(bit));
  // Flip can give each press a random shape. An ID does not say whether it has done so, so its matrix is compared with
  // the one that cross-shaped presses would give.
  const crossMatrix = cells.flatMap((cell) => pressAll(filledBoard(shape, 0), [cell]).lights);
  if (crossMatrix.join('') === matrix.value) return accept({ ...shape, lights });

  const wires = chunk([...matrix.value], cells.length).map((bits) => cells.filter((cell) => bits[cell] === '1'));
  const wired: Board = { ...shape, press: 'wired', wires, lights };
  const tooLarge = whyTooLarge(wired);
  return tooLarge ? refuse(`has random shapes and ${tooLarge}.`) : accept(wired);
}

function hexToBits(hex: string, bitCount: number, part: 'matrix' | 'grid'): Parsed<string> {
  const digits = Math.ceil(bitCount / BITS_PER_HEX_DIGIT);
  if (/[^\da-f]/i.test(hex)) return refuse(`has a sign in its ${part} that is not a hex digit.`);
  if (hex.length !== digits)
    return refuse(`has ${plural(hex.length, 'digit')} in its ${part}, where ${digits} are needed.`);
  const bits = [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(BITS_PER_HEX_DIGIT, '0'));
  return accept(bits.join('').slice(0, bitCount));
}
