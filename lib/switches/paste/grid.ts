import { chunk } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { plural } from '@/lib/shared/words';
import { MIN_SIDE } from '@/lib/switches/rules';
import { isRuleLine, type Line, splitLines } from './lines';
import { describeStranger, isDark, isLight, type Row, splitPlain, tidyCell, usualWidth } from './symbols';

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

const LABEL = /^[\s|]*"?(?:row ?|r)?(\d+|[a-i])"?(?:[.:)]?(?: *[,;\t]| *(?=\|)| +)|[:)])/i;

function labelOf({ text }: Line): number | undefined {
  const label = LABEL.exec(text)?.[1].toLowerCase();
  if (label === undefined) return undefined;
  return /\d/.test(label) ? Number(label) : label.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
}

/** 0, 1, 2… or 1, 2, 3…, at least three long. */
function isCounting(numbers: (number | undefined)[]): boolean {
  const [first = NaN] = numbers;
  return numbers.length >= 3 && first <= 1 && numbers.every((number, index) => number === first + index);
}

function columnNumbers({ text }: Line): number[] | undefined {
  const words = text.split(/[\s|,;"]+/).filter(Boolean);
  // The corner may hold a caption.
  const digits = /^\d/.test(words[0] ?? '') ? words : words.slice(1);
  const numbers = (digits.length === 1 ? [...digits[0]] : digits).map(Number);
  return isCounting(numbers) ? numbers : undefined;
}

/**
 * Removes row and column numbers. "0 1 2" could be three-state lights, so it counts as numbering only beside other
 * numbering; any longer count holds a 3, which no light is.
 */
export function withoutNumbering(lines: Line[]): Line[] {
  const headerAt = lines.findIndex(columnNumbers);
  const header = headerAt < 0 ? undefined : columnNumbers(lines[headerAt]);
  const below = lines.slice(headerAt + 1).filter((line) => labelOf(line) !== undefined && !columnNumbers(line));
  const labelled = numberedRun(below.length >= 3 ? below : lines.filter((line) => labelOf(line) !== undefined));
  const sureOfHeader = header?.includes(3) ?? false;
  const sureOfLabels = labelled.some((line) => labelOf(line) === 3);
  const hasEmptyCorner = header !== undefined && !/^\|? ?0/.test(lines[headerAt].text);
  const both = hasEmptyCorner && labelled.length > 0;

  return lines.flatMap((line) => {
    if (labelled.includes(line) && (sureOfLabels || sureOfHeader || both)) {
      return [{ ...line, text: line.text.replace(LABEL, '') }];
    }
    const numbers = columnNumbers(line);
    const isHeader = numbers && (numbers.includes(3) || (line === lines[headerAt] && (both || sureOfLabels)));
    // Numbers in the midst of the rows are left in, to be refused.
    return isHeader && !isAmongRows(lines, line) ? [] : [line];
  });
}

function numberedRun(lines: Line[]): Line[] {
  const labels = lines.map(labelOf);
  return isCounting(labels) || isCounting([...labels].reverse()) ? lines : [];
}

function isAmongRows(lines: Line[], line: Line): boolean {
  const at = lines.indexOf(line);
  return [lines[at - 1], lines[at + 1]].every((other) => other && /^[\s|,;01]+$/.test(other.text));
}

const DELIMITERS = ['|', '\t', ';', ','];

/** Splits every line into cells, by the delimiter that makes rows of most of them. `all` includes the borders. */
export function splitCells(lines: Line[], all: Line[]): Row[] {
  const plain = lines
    .map(({ number, text }) => ({
      line: number,
      cells: splitPlain(text.replace(/^[\s|]+|(?<![\s|,;])[\s|,;]+$/g, '')),
    }))
    .filter(({ cells }) => cells.length > 0);
  let best = plain;
  for (const delimiter of DELIMITERS) {
    const table = splitTable(lines, delimiter);
    const isTableRow = ({ cells }: Row): boolean => cells.length >= MIN_SIDE && cells.some(isLight);
    if (table.some(isTableRow) && (score(table) > score(best) || score(best) === 0)) best = table;
  }
  return best === plain ? plain : withoutPadding(best, all);
}

/** How many written lights stand in rows that hold nothing else. A tie goes to the table, which keeps empty cells. */
function score(rows: Row[]): number {
  const whole = rows.filter(({ cells }) => cells.length >= MIN_SIDE && cells.every(isLight));
  const cells = whole.flatMap((row) => row.cells);
  return cells.filter(Boolean).length + (cells.includes('') ? 0.5 : 0);
}

function splitTable(lines: Line[], delimiter: string): Row[] {
  const barred = delimiter === '|' ? lines.map(({ text }) => text.trim()).filter((text) => text.includes('|')) : [];
  const left = barred.length > 0 && barred.every((text) => text.startsWith('|'));
  const right = barred.length > 0 && barred.every((text) => text.endsWith('|'));
  return lines
    .filter(({ text }) => text.includes(delimiter) || text.trim() !== '')
    .map(({ number, text }) => {
      if (!text.includes(delimiter)) return { line: number, cells: splitPlain(text) };
      const cells = text.split(delimiter).map(tidyCell);
      return { line: number, cells: cells.slice(left ? 1 : 0, right ? -1 : undefined) };
    });
}

/**
 * A table that spells out its dark lights has no use for empty cells, so wholly empty outer columns are a trailing
 * delimiter or a loose selection, and an empty line above Markdown's rule is the heading that Markdown demands.
 */
function withoutPadding(table: Row[], all: Line[]): Row[] {
  const written = table.filter(({ cells }) => cells.every(isLight) && cells.some(Boolean));
  if (!written.some(({ cells }) => cells.some((cell) => cell !== '' && isDark(cell)))) return table;
  const margin = (find: (cells: string[]) => number): number => Math.min(...written.map(({ cells }) => find(cells)));
  const left = margin((cells) => cells.findIndex(Boolean));
  const right = margin((cells) => [...cells].reverse().findIndex(Boolean));
  const inside = (cells: string[]): string[] => cells.slice(left, cells.length - right);
  if (written.some(({ cells }) => inside(cells).includes(''))) return table;

  const markdownRules = all.filter(({ text }) => /^[\s|:-]+$/.test(text) && text.includes('-') && text.includes('|'));
  const heading = markdownRules.length === 1 ? markdownRules[0].number - 1 : undefined;
  return table
    .filter(({ line, cells }) => line !== heading || cells.some(Boolean))
    .map((row) => (row.cells.every(isLight) ? { ...row, cells: inside(row.cells) } : row));
}
