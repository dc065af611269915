// Splits a text into rows and cells in each of the ways that people write a board. A cell is the text of one light, and
// a sign is a value that cells can have, such as “x”, “0” or “true”.
import type { Message } from '@/lib/shared/messages';
import { byFrequency, familyOf, isKnownSign, STANDARD_SIGNS } from './signs';
import { lineAt } from './text';

export type Signs = ReadonlySet<string>;

/** The text between two separators. It is one cell, as “true” is, or a cell for each character, as “101” is. */
interface Word {
  cells: string[];
  /** The separators that stand before the word. */
  gap: string;
}

/** The text between two row separators, before it is known which of its words are lights. */
interface RawRow {
  /** The line of the text on which the row starts, counted from 1. */
  line: number;
  text: string;
  words: Word[];
  /** Whether the text is blank, or holds only punctuation and box characters. */
  isBorder: boolean;
}

/** Consecutive cells of one row that are all signs. */
interface Sequence {
  cells: string[];
  /** The separators that stand before each cell. */
  gaps: string[];
  /** Whether the cells continue a sentence, as in “Room 101”, which makes them less likely to be lights. */
  isInSentence: boolean;
}

/** A row, whose `cells` are those of its longest sequence of signs. */
export interface Row extends RawRow, Sequence {
  /** The row's position among all the rows of the text. Several rows can share a line, so this is not its line. */
  index: number;
  /** The number of cells in the second longest sequence, or 0 if there is only one. */
  secondLongestLength: number;
  /** The words that are not made of signs. */
  otherWords: Word[];
}

/** The whole text as rows, for one choice of separators and signs. */
export interface Split {
  rows: Row[];
  signs: Signs;
  /** Whether rows end at a separator inside a line, as in “101/010”. Brackets do not count as one. */
  isInline: boolean;
}

/** A group of rows that could be a board. run.ts finds and scores these. */
export interface Run {
  rows: Row[];
  width: number;
  /** Whether both sides are too long for the run to be in ordinary text by chance. */
  isFullSize: boolean;
  /** The rows above and below the run, apart from blank lines and borders. */
  otherRows: Row[];
  /** The message with which to refuse the text, if this run is the best. */
  problem?: Message;
  /** About one point for each light that the run explains. */
  score: number;
}

export const TABLE_DELIMITERS = ['|', '\t', ';', ','] as const;
/** A cell is a character, a word, or whatever stands between two of a table's delimiters, which may be nothing. */
type CellFormat = 'character' | 'word' | (typeof TABLE_DELIMITERS)[number];

const LINE_BREAK = /\n/;
const BRACKET = /[[\](){}]/;
const OPENING_BRACKET = /[[({]/;
/** A line break, or the “\n” of a string in code, or the “\\” that ends a row in LaTeX. */
const ESCAPED_LINE_BREAK = /\n|\\[n\\]/;
const ROW_SEPARATORS = [LINE_BREAK, BRACKET, /[\n/]/, /[\n;]/, /[\n|]/, /[\n-]/, /[\n,]/, /\s/, ESCAPED_LINE_BREAK];

/** Captures any spaces and punctuation, and then the word that follows them: “, [” and “101” in “, [101”. */
const GAP_AND_WORD = /([\s,;|[\](){}"'=:<>&\\]*)([^\s,;|[\](){}"'=:<>&\\]*)/g;
/** Nothing but spaces, punctuation and box characters, such as “|---|---|”, “],” or “╔═══╗”. */
const BORDER = /^[\s,;|"':=[\](){}\u2500-\u257f-]*$/;
/** Captures what stands between the outer bars of a table's row, such as “| x | . |”. The last bar may be missing. */
const OUTER_BARS = /^ *\|(.*?)(\| *)?$/;
/** A value in quotes, such as `"1"`, `'x'` or a spreadsheet's `="1"`. The second group is the value. */
const QUOTED_VALUE = /^=?(["']) ?(.*?) ?\1$/;
/** One digit written as a decimal, such as “1.0”, “1,00” or “1.000e+00”. The first group is the digit. */
const DIGIT_AS_DECIMAL = /^(\d)([.,]0*)?(e[+-]?0+)?$/i;
/** A heading such as “A1”, “c10” or “3x3”. It is kept whole, because its digits would otherwise be read as lights. */
const HEADING = /^([a-z]|[cr]\d|[3-5]x)\d$/i;
/** A bracket, “=” or “:” ends a sequence, so that the index in “b[0] = {1,0,1}” is not read as a light. */
const SEQUENCE_BREAK = /[[\](){}=:]/;

/** Signs are counted over this many rows at a time, so that the letters of a long message cannot outnumber them. */
const ROWS_PER_SAMPLE = 3;
/** Two or three signs are needed, but some of the commonest cells may be ruled out, so this many are considered. */
const MAX_SIGNS_PER_SAMPLE = 6;
/** Each set of signs costs another pass over the whole text, so only this many of the commonest sets are tried. */
const MAX_SIGN_SETS = 12;
/** A separator such as a space turns a long message into more rows than this. Trying it would only waste time. */
const MAX_SEPARATED_ROWS = 1000;

/** Whether a character would be taken for part of a gap between cells, or of a box round them. */
export const isPunctuation = (sign: string): boolean => /[,;|[\](){}"'=:<>&\\\u2500-\u257f]/.test(sign);

export const isBorder = (text: string): boolean => BORDER.test(text);

export const countFilledCells = ({ cells }: Row): number => cells.filter(Boolean).length;

/** Whether the row has, besides its signs, a word with three letters together, too many for a typing error. */
export const hasText = ({ otherWords }: Row): boolean =>
  otherWords.some(({ cells }) => /\p{L}{3}/u.test(cells.join('')));

/** The simplest splits come first, so that they win when several read the text equally well. */
export function splitInEveryWay(text: string): Split[] {
  const withoutLineBreaks = text.replaceAll('\n', '');
  const separators = ROW_SEPARATORS.filter(
    (separator) => separator === LINE_BREAK || separator.test(withoutLineBreaks),
  );
  const delimiters = TABLE_DELIMITERS.filter((delimiter) => text.includes(delimiter));
  return separators.flatMap((separator) => {
    const formats: CellFormat[] = ['character', 'word', ...(separator === LINE_BREAK ? delimiters : [])];
    return formats.flatMap((format) => splitForEachSignSet(text, separator, format));
  });
}

function splitForEachSignSet(text: string, separator: RegExp, format: CellFormat): Split[] {
  const rawRows = splitIntoRows(text, separator, format);
  if (separator !== LINE_BREAK && rawRows.length > MAX_SEPARATED_ROWS) return [];
  const isInline = separator !== LINE_BREAK && separator !== BRACKET;
  return likelySignSets(rawRows).map((signs) => {
    const rows = rawRows.map((rawRow, index) => readRow(rawRow, index, signs));
    return { rows, signs, isInline };
  });
}

function splitIntoRows(text: string, separator: RegExp, format: CellFormat): RawRow[] {
  // The group keeps the separators, at the odd indexes, so that the line breaks among them can be counted.
  const parts = text.split(new RegExp(`(${separator.source})`));
  const rows: RawRow[] = [];
  let currentLine = 1;
  parts.forEach((part, index) => {
    if (index % 2 === 0) {
      const leadingLineBreaks = lineAt(part, part.search(/\S|$/)) - 1;
      // When brackets mark the rows, text that does not follow an opening bracket is between rows, so it has no cells.
      const canHoldCells = separator !== BRACKET || OPENING_BRACKET.test(parts[index - 1] ?? '');
      const words = canHoldCells ? splitIntoWords(part, format) : [];
      rows.push({ line: currentLine + leadingLineBreaks, text: part, words, isBorder: isBorder(part) });
    }
    currentLine += lineAt(part) - 1;
  });
  return rows;
}

function splitIntoWords(text: string, format: CellFormat): Word[] {
  const isTableRow = format !== 'character' && format !== 'word' && text.includes(format);
  if (isTableRow) {
    const inside = format === '|' ? text.replace(OUTER_BARS, '$1') : text;
    return inside.split(format).map((cell) => ({ cells: [normaliseCell(cell)], gap: format }));
  }
  return [...text.matchAll(GAP_AND_WORD)].flatMap(([, gap, word]) => {
    if (!word) return [];
    const cell = normaliseCell(word);
    const isOneCell = format === 'word' || isKnownSign(cell) || HEADING.test(word);
    return { cells: isOneCell ? [cell] : [...word], gap };
  });
}

/** Undoes what spreadsheets and programs do to a value: quotes, capitals, decimal places and exponents. */
function normaliseCell(text: string): string {
  const value = text.trim().replace(QUOTED_VALUE, '$2');
  const lowerCase = value.toLowerCase();
  // A single letter keeps its case, because “o” and “O” can be different signs on one board.
  if (value.length > 1 && STANDARD_SIGNS.has(lowerCase)) return lowerCase;
  return value.replace(DIGIT_AS_DECIMAL, '$1');
}

/** The sets of signs that the board may be written in, commonest first, and last of all the standard signs. */
function likelySignSets(rawRows: RawRow[]): Signs[] {
  const cellsByRow = rawRows
    .map(({ words }) => words.flatMap(({ cells }) => cells))
    .filter((cells) => cells.length > 0);
  const lists = cellsByRow.flatMap((_, start) => {
    const sample = cellsByRow.slice(start, start + ROWS_PER_SAMPLE).flat();
    return likelySignsInSample(sample);
  });
  // Arrays are compared by identity, so each list is turned into a string in order to count the equal ones.
  const keys = lists.map((list) => list.sort().join('\n'));
  const commonest = byFrequency(keys).slice(0, MAX_SIGN_SETS);
  return [...commonest.map((key) => new Set(key.split('\n'))), STANDARD_SIGNS];
}

/** Two lists: the likeliest signs, and the same with one more, which may be a third state, a hole or a frame. */
function likelySignsInSample(cells: string[]): string[][] {
  const canBeSign = (cell: string): boolean => {
    if ([...cell].length <= 1) return true;
    // A word that occurs only once is probably a title, so it must be repeated to count as a sign.
    return !BORDER.test(cell) && cells.indexOf(cell) < cells.lastIndexOf(cell);
  };
  const signs = byFrequency(cells).slice(0, MAX_SIGNS_PER_SAMPLE).filter(canBeSign);

  const family = familyOf(signs);
  if (!family) return [signs.slice(0, 2), signs.slice(0, 3)];
  // A board in digits or arrows may use all of them. A dash or slash among them separates rows, so it is not a sign.
  const otherSigns = signs.filter((sign) => !family.includes(sign) && sign !== '-' && sign !== '/');
  return [[...family], [...family, ...otherSigns.slice(0, 1)]];
}

function readRow(rawRow: RawRow, index: number, signs: Signs): Row {
  let sequence: Sequence = { cells: [], gaps: [], isInSentence: false };
  const sequences = [sequence];
  const otherWords: Word[] = [];
  let otherWordJustBefore: Word | undefined;
  for (const word of rawRow.words) {
    const { cells, gap } = word;
    if (!cells.every((cell) => signs.has(cell))) {
      otherWords.push(word);
      otherWordJustBefore = word;
      continue;
    }
    if (otherWordJustBefore || SEQUENCE_BREAK.test(gap)) {
      sequence = { cells: [], gaps: [], isInSentence: continuesSentence(otherWordJustBefore, gap) };
      sequences.push(sequence);
    }
    sequence.cells.push(...cells);
    sequence.gaps.push(...cells.map((_, position) => (position === 0 ? gap : '')));
    otherWordJustBefore = undefined;
  }
  const [longest, second] = sequences.sort((a, b) => b.cells.length - a.cells.length);
  return Object.assign(longest, rawRow, { index, otherWords, secondLongestLength: second?.cells.length ?? 0 });
}

/** True for the “101” of “Room 101”, but not for that of “Board: 101” or “a 101”, where the word is a label. */
function continuesSentence(wordBefore: Word | undefined, gap: string): boolean {
  if (!wordBefore) return false;
  const endsInTwoLetters = /\p{L}{2}$/u.test(wordBefore.cells.join(''));
  return endsInTwoLetters && /^ +$/.test(gap);
}
