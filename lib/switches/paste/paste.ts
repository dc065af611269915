import type { LocalDate } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatCount, quote } from '@/lib/shared/words';
import { type Drawing, parseDrawingLink } from '@/lib/switches/drawing';
import { type Board, MAX_SIDE, MIN_SIDE, reachOf, type Shape } from '@/lib/switches/rules';
import { readGrid, squareOf } from './grid';
import { lineAt, normalise } from './lines';
import { isLight, type Row, rowsToBoard, type Rules, splitPlain, tidyCell } from './symbols';

const MAX_LENGTH = 20_000;
const LINK = /(?:^|[?\s])((?:[\w%.=;-]{1,200}&){0,9}(?:amp;)?(?:board|daily|level)(?:=|%3d)[^\s)\]]*)/gi;

/** A grid says nothing of the rules or the goal, so it keeps the editor's; a link or a Flip ID brings its own. */
export function parsePaste(pasted: string, current: Drawing, today: LocalDate): Parsed<Drawing> {
  if (pasted.length > MAX_LENGTH) {
    return refuse(
      `That is ${formatCount(pasted.length)} characters. The most that can be pasted is ${formatCount(MAX_LENGTH)}.`,
    );
  }
  const text = normalise(pasted);
  const link = readLink(text, today);
  if (link) return link;
  const flip = readFlipId(text);
  if (flip) return flip.ok ? accept({ board: flip.value, goal: 'on' }) : flip;

  const rows = readArray(text) ?? readGrid(text);
  if (!rows.ok) return rows;
  const rules: Rules = { wrap: current.board.wrap, states: current.board.states };
  const board = rowsToBoard(rows.value, rules);
  return board.ok ? accept({ ...current, board: board.value }) : board;
}

function readLink(text: string, today: LocalDate): Parsed<Drawing> | undefined {
  // Without a question mark, "board=" is as likely to be a program's variable, or "level=3" a title.
  const links = [...text.matchAll(LINK)].filter(
    ([whole]) => whole.startsWith('?') || (whole.trim() === text.trim() && !/[[({]/.test(whole)),
  );
  if (links.length === 0) return undefined;
  const lineOf = (link: RegExpExecArray): number => lineAt(text, link.index + 1);
  const other = links.find((link) => link[1] !== links[0][1]);
  if (other) return refuse(`Line ${lineOf(other)} holds a second link. Paste one at a time.`);
  const drawing = parseDrawingLink(links[0][1], today);
  return drawing?.ok === false ? refuse(`Line ${lineOf(links[0])}: ${drawing.error}`) : drawing;
}

const INNERMOST = /[[({]([^[\](){}]*)[\])}]/g;

function cellsOf(list: string): string[] {
  const bare = list
    .replace(/^ *> ?/gm, '')
    .trim()
    .replace(/,$/, '');
  return bare.includes(',') ? bare.split(',').map(tidyCell) : splitPlain(bare);
}

/** Reads rows in brackets, or one bracketed list of rows or of lights. Undefined when the text holds neither. */
export function readArray(text: string): Parsed<Row[]> | undefined {
  const lists = [...text.matchAll(INNERMOST)].map(({ 0: whole, 1: list, index }) => ({
    start: index,
    end: index + whole.length,
    cells: cellsOf(list),
  }));
  const holdsLights = ({ cells }: { cells: string[] }): boolean =>
    cells.some(Boolean) && cells.every((cell) => isLight(cell) || [...cell].every(isLight));
  const anchor = lists.findIndex((list) => holdsLights(list) && list.cells.length >= 3);
  if (anchor < 0) return undefined;

  // The array is that list and every neighbour from which only punctuation parts it.
  const joined = (index: number): boolean =>
    index > 0 && index < lists.length && /^[\s,;>]*$/.test(text.slice(lists[index - 1].end, lists[index].start));
  let [first, last] = [anchor, anchor];
  while (joined(first)) first--;
  while (joined(last + 1)) last++;
  const stray = lists.find(
    (list, index) => (index < first || index > last) && holdsLights(list) && list.cells.length >= 3,
  );
  if (stray)
    return refuse(
      `Line ${lineAt(text, stray.start)} holds a row apart from the others. Paste one array, without comments.`,
    );
  const [, unclosed] = /^[\s,;>]*([[({][^\n]*|[01][\s,][^\n]*)/.exec(text.slice(lists[last].end)) ?? [];
  if (unclosed)
    return refuse(
      `Line ${lineAt(text, text.indexOf(unclosed, lists[last].end))}: ${quote(unclosed)} is not a whole row in brackets.`,
    );

  const rows = lists.slice(first, last + 1).map(({ start, cells }) => ({ line: lineAt(text, start), cells }));
  if (rows.length > 1) return accept(rows);
  const [{ line, cells }] = rows;
  return cells.every(isLight) ? squareOf(line, cells) : accept(cells.map((row) => ({ line, cells: splitPlain(row) })));
}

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
  if (!seed) return undefined;
  return refuse(
    `Line ${lineAt(text, seed.index)} is a Flip random seed, which only Flip can expand. Copy the game ID instead: it has a colon.`,
  );
}

function decode(columns: number, rows: number, matrixHex: string, gridHex: string): Parsed<Board> {
  if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE) {
    return refuse(`is ${columns}×${rows}, but a board has ${MIN_SIDE} to ${MAX_SIDE} a side.`);
  }
  const shape: Shape = { rows, columns, wrap: false, states: 2 };
  const cells = range(rows * columns);
  const matrix = bitsOf(matrixHex, cells.length ** 2, 'matrix');
  if (!matrix.ok) return matrix;
  const dark = bitsOf(gridHex, cells.length, 'grid');
  if (!dark.ok) return dark;

  // An ID does not say whether its shapes are random; only its matrix tells.
  const crosses = cells.flatMap((pressed) => {
    const reach = reachOf(shape, pressed);
    return cells.map((cell) => Number(reach.includes(cell)));
  });
  if (crosses.join('') !== matrix.value) return refuse('uses random shapes. Only its crosses match our rules.');
  return accept({ ...shape, lights: [...dark.value].map((bit) => 1 - Number(bit)) });
}

function bitsOf(hex: string, count: number, part: string): Parsed<string> {
  const digits = Math.ceil(count / 4);
  if (/[^\da-f]/i.test(hex)) return refuse(`has a sign in its ${part} that is not a hex digit.`);
  if (hex.length !== digits) return refuse(`has ${hex.length} digits in its ${part}, where ${digits} are needed.`);
  return accept(
    [...hex]
      .map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0'))
      .join('')
      .slice(0, count),
  );
}
