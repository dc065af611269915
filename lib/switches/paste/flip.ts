// Reads a game ID of Simon Tatham's Flip, such as “3x3:d074191345d1644c17058,798”. After the size come two lists of
// bits in hex: a matrix that says which lights each press changes, and a grid that says which lights are dark.
import { chunk, range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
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
  if (second) {
    // Translators: Flip is another puzzle game. Its game ID is a code for one board, with a matrix and a grid in it.
    return refuse('Line {line} holds a second Flip game ID. Paste one at a time.', {
      line: lineAt(text, second.index),
    });
  }
  if (id) {
    const [, columns, rows = columns, wrappedMatrix, grid = ''] = id;
    const matrix = wrappedMatrix.replace(/[\s>]/g, '');
    return decodeBoard(Number(columns), Number(rows), matrix, grid, lineAt(text, id.index));
  }
  const seed = RANDOM_SEED.exec(text);
  if (!seed) return undefined;
  return refuse(
    'Line {line} is a Flip random seed, which only Flip can expand. Copy the game ID instead: it has a colon.',
    { line: lineAt(text, seed.index) },
  );
}

/** `line` is where the ID stands in the text, which an error names. */
function decodeBoard(columns: number, rows: number, matrixHex: string, gridHex: string, line: number): Parsed<Board> {
  const shape = { ...PLAIN, rows, columns };
  const wrongSize = sizeProblem(shape, DRAWN_SIDES);
  // Translators: {problem} is a label such as "21 rows of 3, but a board has…". Put it after a colon.
  if (wrongSize) return refuse('Line {line}: this Flip game ID has {problem}.', { line, problem: wrongSize });
  const cells = range(rows * columns);
  const matrix = hexToBits(matrixHex, cells.length ** 2, 'matrix', line);
  if (!matrix.ok) return matrix;
  const darkBits = hexToBits(gridHex, cells.length, 'grid', line);
  if (!darkBits.ok) return darkBits;

  const lights = [...darkBits.value].map((bit) => 1 - Number(bit));
  // Flip can give each press a random shape. An ID does not say whether it has done so, so its matrix is compared with
  // the one that cross-shaped presses would give.
  const crossMatrix = cells.flatMap((cell) => pressAll(filledBoard(shape, 0), [cell]).lights);
  if (crossMatrix.join('') === matrix.value) return accept({ ...shape, lights });

  const wires = chunk([...matrix.value], cells.length).map((bits) => cells.filter((cell) => bits[cell] === '1'));
  const wired: Board = { ...shape, press: 'wired', wires, lights };
  const tooLarge = whyTooLarge(wired);
  if (!tooLarge) return accept(wired);
  // Translators: {problem} is a label such as "110 lights and holes, but…". Put it after a colon.
  return refuse('Line {line}: this Flip game ID has random shapes and {problem}.', { line, problem: tooLarge });
}

function hexToBits(hex: string, bitCount: number, part: 'matrix' | 'grid', line: number): Parsed<string> {
  const digits = Math.ceil(bitCount / BITS_PER_HEX_DIGIT);
  if (/[^\da-f]/i.test(hex)) {
    return refuse(
      'Line {line}: this Flip game ID has a sign in its {part, select, matrix {matrix} other {grid}} that is not a hex digit.',
      { line, part },
    );
  }
  if (hex.length !== digits) {
    return refuse(
      'Line {line}: this Flip game ID has {count, plural, one {# digit} other {# digits}} in its {part, select, matrix {matrix} other {grid}}, where {needed} are needed.',
      { line, count: hex.length, part, needed: digits },
    );
  }
  const bits = [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(BITS_PER_HEX_DIGIT, '0'));
  return accept(bits.join('').slice(0, bitCount));
}
