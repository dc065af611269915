import { chunk } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { plural } from '@/lib/shared/words';
import { MIN_SIDE } from '@/lib/switches/rules';
import { isRuleLine, type Line, splitLines } from './lines';
import { withoutNumbering } from './numbering';
import { describeStranger, isDark, isLight, type Row, splitPlain, usualWidth } from './symbols';
import { splitCells } from './table';

const isRow = ({ cells }: Row): boolean => cells.length > 0 && cells.every(isLight);

/** Finds the rows among the titles, borders and captions around them. */
export function readGrid(text: string): Parsed<Row[]> {
  const all = splitLines(text).filter((line) => /[^ ]/.test(line.text));
  const lines = withoutNumbering(all.filter((line) => !isRuleLine(line.text)));
  const oneLine = readOneLine(lines);
  if (oneLine) return oneLine;

  const candidates = splitCells(lines, all);
  const rows = candidates.filter(isRow);
  if (rows.length === 0) return refuse(nothingFound(candidates));
  const [first, last] = [rows[0].line, rows[rows.length - 1].line];
  const width = usualWidth(rows);
  const suspect = candidates.find(
    (row) => !isRow(row) && ((row.line > first && row.line < last) || resemblesRow(row, width)),
  );
  if (suspect) return refuse(describeStranger(suspect.line, strangerIn(suspect)));

  const dashes = all.find(({ text: dashed, number }, index) => {
    const underlinesTitle = index > 0 && number < first;
    return /^[ -]+$/.test(dashed) && dashed.split('-').length - 1 === width && !underlinesTitle;
  });
  if (dashes)
    return refuse(`Line ${dashes.number} is ambiguous: its dashes may be a border or a row. Write dark as 0.`);
  return accept(withoutEmphasis(rows));
}

const strangerIn = ({ cells }: Row): string => cells.find((cell) => !isLight(cell)) ?? '';

function nothingFound(candidates: Row[]): string {
  const nearest = candidates.find((row) => resemblesRow(row, row.cells.length));
  if (nearest) return describeStranger(nearest.line, strangerIn(nearest));
  return `No board was found, from line ${candidates[0]?.line ?? 1} on. Paste rows such as 10101, a link or a Flip game ID.`;
}

/** A mistyped first or last row must not pass for a title, or the board would lose a row in silence. */
function resemblesRow({ cells }: Row, width: number): boolean {
  const ends = [cells.slice(0, width), cells.slice(-width)];
  if (cells.length > width && ends.some((end) => end.every(isLight) && end.some(Boolean))) return true;

  const text = cells.join('');
  if (Math.abs(cells.length - width) > 1 || /^\d[x×]\d$/i.test(text)) return false;
  const lights = cells.filter((cell) => cell !== '' && isLight(cell)).length;
  // In a table, a title stands alone and headings are not lights.
  const isTableRow = cells.some((cell) => [...cell].length !== 1);
  if (isTableRow) return lights > 0 || text.length === 1;
  const isWord = /\p{L}{3}/u.test(text) && text.replace(/\P{L}|[ox]/giu, '').length >= 2;
  return !isWord && (lights * 2 >= width || !/\p{L}/u.test(text));
}

/** A whole board on one line: rows with a separator between them, or a square number of lights. */
function readOneLine(lines: Line[]): Parsed<Row[]> | undefined {
  const lightsIn = (text: string): string[] => splitPlain(text.replace(/[-/;|,[\]"']/g, ' '));
  const found = lines
    .map((line) => ({ ...line, text: line.text.replace(/^(?=[^:]*\p{L})[^:]*:/u, '').trim() }))
    .filter(({ text }) => lightsIn(text).filter(isLight).length * 2 >= lightsIn(text).length && text !== '');
  if (found.length !== 1 || lines.filter(({ text }) => /\t|[,;|] *[,;|]/.test(text)).length > 1) return undefined;

  const [{ number: line, text }] = found;
  const separator = [/\//, /;/, /\|/, /-/, /,/, /\t/, /\s+/].find((each) => each.test(text));
  const parts = (separator ? text.replace(/^\||\|$/g, '').split(separator) : [text]).map(lightsIn);
  if (parts.length > 1 && parts.some((part) => part.length > 1)) return accept(parts.map((cells) => ({ line, cells })));
  return squareOf(
    line,
    parts.flatMap((part) => (part.length > 0 ? part : [''])),
  );
}

export function squareOf(line: number, cells: string[]): Parsed<Row[]> {
  const stranger = cells.find((cell) => !isLight(cell));
  if (stranger) return refuse(describeStranger(line, stranger));
  const side = Math.sqrt(cells.length);
  if (Number.isInteger(side) && side >= MIN_SIDE)
    return accept(chunk(cells, side).map((row) => ({ line, cells: row })));
  return refuse(
    `Line ${line} has ${plural(cells.length, 'light')}, which make no square board. Put each row on its own line.`,
  );
}

/**
 * In chat, `*` and `_` also make bullets, bold and italics. They are that, not lights, when every row has them at
 * its edge while the board itself writes the same value with another sign.
 */
function withoutEmphasis(rows: Row[]): Row[] {
  for (const sign of ['*', '_']) {
    for (const [before, after] of [
      [2, 2],
      [1, 1],
      [1, 0],
    ]) {
      const inner = rows.map((row) => ({ ...row, cells: row.cells.slice(before, row.cells.length - after) }));
      const edges = rows.flatMap(({ cells }) => [...cells.slice(0, before), ...cells.slice(cells.length - after)]);
      const signs = inner.flatMap(({ cells }) => cells);
      const hasOtherSign = signs.some((cell) => isDark(cell) === isDark(sign));
      if (edges.every((cell) => cell === sign) && !signs.includes(sign) && hasOtherSign) return inner;
    }
  }
  return rows;
}
