import type { LocalDate } from '@/lib/shared/dates';
import type { Message } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { type Drawing, type Goal, parseDrawingLink } from '@/lib/switches/drawing';
import { shapeFor } from '@/lib/switches/layouts';
import { reshape } from '@/lib/switches/reshape';
import { type Board, boardWith, PRESS_SHAPES, rulesOf, type Shape, whyTooLarge } from '@/lib/switches/rules';
import { hasSizeOf } from './drawn-shape';
import { readFlipId } from './flip';
import { readRows } from './readings';
import { isBorder, type Row } from './rows';
import { countStates, decideSigns, describeSigns, HOLE } from './signs';
import { lineAt, normalise } from './text';

/** Matches a link's query that has a `board`, `daily` or `level`, even if its `&` or `=` has been escaped. */
const LINK = /(?:^|[?\s])((?:[\w%.=;-]{1,200}&){0,9}(?:amp;)?(?:board|daily|level)(?:=|%3d)[^\s)\]]*)/gi;
/** Matches the start of a text such as `king-010-111-010`, which is the `board` of a link on its own. */
const NAMED_ROWS = new RegExp(`^\\s*(?=(${PRESS_SHAPES.join('|')})-\\S+\\s*$)`, 'i');

export interface PastedBoard {
  drawing: Drawing;
  /** True for a link or a Flip game ID, which brings its own rules. Plain rows have none, so they keep the editor's. */
  hasRules?: boolean;
  /** If the meaning of the signs was guessed or swapped, this says which was taken for lit and which for dark. */
  guess?: Message;
  /** The numbers of the lines that hold something, but no row of the board. */
  linesLeftOut?: number[];
}

/**
 * Reads a pasted text as a link, a Flip game ID or rows of signs. `drawn` is what the editor held before. Its goal is
 * kept, unless the text is a link that names one. `isSwapped` exchanges lit and dark.
 */
export function parsePaste(pasted: string, drawn: Drawing, today: LocalDate, isSwapped = false): Parsed<PastedBoard> {
  // A Flip game ID for a 20×20 board is 40,000 characters long, and a link with many wires is nearly as long.
  const maxLength = /\d:[\da-f]{60}|wires=/i.test(pasted) ? 50_000 : 20_000;
  if (pasted.length > maxLength)
    return refuse('That is {count, plural, one {# character} other {# characters}}. The most is {most, number}.', {
      count: pasted.length,
      most: maxLength,
    });
  const text = normalise(pasted);
  const whole = readLink(text.replace(NAMED_ROWS, '?board='), drawn, today) ?? readFlip(text, drawn);
  if (!whole) return readSigns(pasted, drawn, isSwapped);
  if (!whole.ok) return whole;
  const { board, goal } = whole.value;
  const swapped = boardWith(board, (cell) => board.states - 1 - board.lights[cell]);
  return accept({ drawing: { board: isSwapped ? swapped : board, goal }, hasRules: true });
}

/** The editor's goal, for a board that may have another size. */
const keptGoal = (drawn: Drawing, shape: Shape): Goal => reshape([drawn], shape).goal;

function readFlip(text: string, drawn: Drawing): Parsed<Drawing> | undefined {
  const board = readFlipId(text);
  return board?.ok ? accept({ board: board.value, goal: keptGoal(drawn, board.value) }) : board;
}

function readSigns(pasted: string, drawn: Drawing, isSwapped: boolean): Parsed<PastedBoard> {
  const found = readRows(pasted, drawn.board);
  if (!found.ok) return found;
  const isSameSize = hasSizeOf(drawn.board, found.value);
  const rows = isSameSize ? withHoles(found.value, drawn.board) : found.value;
  const states = countStates(rows, drawn.board.states);
  const meaning = decideSigns(rows, states);
  if (!meaning.ok) return meaning;

  const { lights, isGuess } = meaning.value;
  if (isSwapped) lights.forEach((light, sign) => lights.set(sign, states - 1 - light));
  const signs = rows.flatMap(({ cells }) => cells);
  const holes = signs.flatMap((sign, cell) => (sign === HOLE ? cell : []));
  const shape = { ...(isSameSize ? drawn.board : resizedFor(rows, drawn)), holes, states };
  return accept({
    drawing: { board: boardWith(shape, (cell) => lights.get(signs[cell]) ?? 0), goal: keptGoal(drawn, shape) },
    guess: isGuess || isSwapped ? describeSigns(lights, shape) : undefined,
    linesLeftOut: findLinesLeftOut(normalise(pasted), rows),
  });
}

function withHoles(rows: Row[], { holes }: Board): Row[] {
  let cell = 0;
  return rows.map((row) => ({ ...row, cells: row.cells.map((sign) => (holes.includes(cell++) ? HOLE : sign)) }));
}

/** A rectangle keeps the editor's rules. It gets the plus if it cannot: for a honeycomb, or too many wired lights. */
function resizedFor(rows: Row[], drawn: Drawing): Shape {
  const choice = { ...rulesOf(drawn.board), rows: rows.length, columns: rows[0].cells.length };
  const keepsRules = !drawn.board.rowLengths && !whyTooLarge(choice);
  return reshape([drawn], shapeFor(keepsRules ? choice : { ...choice, press: 'plus' })).board;
}

function findLinesLeftOut(text: string, rows: Row[]): number[] {
  // A row in brackets can span several lines.
  const isInRow = (number: number): boolean =>
    rows.some((row) => number >= row.line && number < row.line + lineAt(row.text.trim()));
  return text.split('\n').flatMap((line, index) => (isBorder(line) || isInRow(index + 1) ? [] : index + 1));
}

function readLink(text: string, drawn: Drawing, today: LocalDate): Parsed<Drawing> | undefined {
  // Without a question mark, "board=" could be a program's variable, and "level=3" a title. So such a match counts as a
  // link only if it is the whole text and has no opening bracket.
  const links = [...text.matchAll(LINK)].filter(
    ([whole]) => whole.startsWith('?') || (whole.trim() === text.trim() && !/[[({]/.test(whole)),
  );
  if (links.length === 0) return undefined;
  const lineOf = (link: RegExpExecArray): number => lineAt(text, link.index + 1);
  const other = links.find((link) => link[1] !== links[0][1]);
  if (other) return refuse('Line {line} holds a second link. Paste one at a time.', { line: lineOf(other) });
  const drawing = parseDrawingLink(links[0][1], today, (board) => keptGoal(drawn, board));
  if (drawing?.ok !== false) return drawing;
  // Translators: {problem} is a whole sentence about a link on that line of a pasted text.
  return refuse('Line {line}: {problem}', { line: lineOf(links[0]), problem: drawing.error });
}
