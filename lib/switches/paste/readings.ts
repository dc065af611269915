// Some signs have two meanings. A comma or a bracket may be punctuation or a light, and “1 2 3” may be column numbers or
// a row. This reads such a text both ways, and chooses between the boards that come out.
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import type { Board } from '@/lib/switches/rules';
import { hasSizeOf } from './drawn-shape';
import { withoutRemarks } from './remarks';
import { isPunctuation, type Row, TABLE_DELIMITERS } from './rows';
import { findRows, type Found } from './run';
import { countStates, DIGITS, HOLE, signsOf } from './signs';
import { findCoordinateList, normalise, plainLines, withoutNumbering } from './text';

/** `drawn` is the board in the editor. */
export function readRows(pasted: string, drawn: Board): Parsed<Row[]> {
  const usual = readUnlessCoordinates(withoutRemarks(normalise(pasted)), drawn);
  const literal = readTwoSignsLiterally(pasted, drawn);
  if (!literal?.ok) return usual;
  if (!usual.ok) return literal;
  const isTable =
    signsOf(usual.value).includes('') &&
    usual.value.length >= literal.value.length &&
    TABLE_DELIMITERS.some((delimiter) => signsOf(literal.value).includes(delimiter));
  return !isTable && countCells(literal.value) > countCells(usual.value) ? literal : usual;
}

const countCells = (rows: Row[]): number => rows.flatMap(({ cells }) => cells).length;

const isSquare = (rows: Row[]): boolean => rows.length === rows[0].cells.length;

/** Coordinates come in pairs, so a board that is no wider than this may be a list of them. */
const COORDINATE_WIDTH = 2;

function readUnlessCoordinates(text: string, drawn: Board): Parsed<Row[]> {
  const rows = readWithOrWithoutNumbers(text, drawn);
  const listLine = mayBeCoordinates(rows, drawn) ? findCoordinateList(text) : undefined;
  return listLine
    ? refuse('Line {line} holds a list of places, not a board. Paste every light, row by row.', { line: listLine })
    : rows;
}

function mayBeCoordinates(rows: Found, drawn: Board): boolean {
  const { length } = rows.best;
  return (length <= 1 || rows.best[0].cells.length <= COORDINATE_WIDTH) && !hasSizeOf(drawn, rows.best);
}

/** Numbers that count up are numbering if the board needs no more states without them, or is square only then. */
function readWithOrWithoutNumbers(text: string, drawn: Board): Found {
  const unnumbered = withoutNumbering(text);
  const without = findRows(unnumbered.text, drawn);
  const asLights = unnumbered.couldBeLights ? findRows(text, drawn) : undefined;
  if (!asLights?.ok || !signsOf(asLights.value).every((sign) => sign === HOLE || DIGITS.includes(sign))) return without;
  if (!without.ok) return asLights;
  const fitsStates = (rows: Row[]): boolean => countStates(rows, drawn.states) === drawn.states;
  const isNumbering = [fitsStates, isSquare].some((test) => test(without.value) && !test(asLights.value));
  return isNumbering ? without : asLights;
}

/** Characters that mean nothing to the reader, so that it takes them for signs. */
const STAND_INS = ['\ue000', '\ue001'];

/** If some lines make a rectangle of just two characters, reads those as signs, whatever else they could mean. */
function readTwoSignsLiterally(pasted: string, drawn: Board): Parsed<Row[]> | undefined {
  const text = plainLines(pasted);
  const signs = findSignsOfRectangle(text.split('\n').map((line) => [...line.replaceAll(' ', '')]));
  if (!signs?.some((sign) => isPunctuation(sign) || normalise(sign) !== sign)) return undefined;
  const disguised = [...text].map((sign) => STAND_INS[signs.indexOf(sign)] ?? sign).join('');
  const rows = findRows(normalise(disguised), drawn);
  if (!rows.ok || !signsOf(rows.value).includes(STAND_INS[0])) return undefined;
  const restore = (cell: string): string => signs[STAND_INS.indexOf(cell)] ?? cell;
  return accept(rows.value.map((row) => ({ ...row, cells: row.cells.map(restore) })));
}

/** Takes the largest one. Lines that are all the same, as “1,1,1” over “1,1,1” are, hold one sign and a separator. */
function findSignsOfRectangle(lines: string[][]): string[] | undefined {
  const rectangles: { size: number; signs: string[] }[] = [];
  for (let start = 0, end = 0; start < lines.length; start = Math.max(end, start + 1)) {
    let signs: string[] = [];
    for (end = start; lines[end]?.length === lines[start].length; end++) {
      const withLine = [...new Set([...signs, ...lines[end]])];
      if (withLine.length > 2) break;
      signs = withLine;
    }
    const hasDifferentLines = new Set(lines.slice(start, end).map(String)).size > 1;
    if (hasDifferentLines && !signs.includes('\t'))
      rectangles.push({ size: (end - start) * lines[start].length, signs });
  }
  return rectangles.sort((a, b) => b.size - a.size)[0]?.signs;
}
