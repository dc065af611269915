// Prepares a pasted text for reading: undoes what chat, mail and other programs do to it, and removes a board's row and
// column numbers. Lines are emptied but never removed, so that a message can name the line that the person sees.
import { DASHES, INVISIBLE } from '@/lib/shared/query';

/** The line breaks of other systems, and HTML's “<br>”. */
const OTHER_LINE_BREAKS = /\r\r?\n?|[\f\v\u0085\u2028\u2029]|<br ?\/?>/g;

const MARKUP_PATTERNS = [
  /^ *```[a-z]{2,} *$/, // A code fence that names a language, such as “```text”.
  /[\u0000\u001a`]/, // Null and end-of-file characters, and the marks of other code fences.
  /\ufe0e|\ufe0f|\u20e3/, // The characters that choose an emoji's style, or draw a key round a digit.
  /^( *> ?)+/, // The “> ” before a quoted line of mail.
  /\\(?=[*_#.])/, // The backslash of a Markdown escape, such as “\*”.
  /\b0b(?=[01]+\b)/, // The prefix of a binary number, such as “0b101”.
];
const MARKUP = new RegExp(MARKUP_PATTERNS.map(({ source }) => source).join('|'), 'gm');

const VERTICAL_BARS = /[│┃║┆┊¦]/g;
const CURLY_QUOTES = /[“”‘’]/g;
/** An arrow such as “ -> ”, or an HTML table's tag. Each becomes a wide gap, so that two boards are still set apart. */
const ARROWS_AND_TABLE_TAGS = / [-=]+> |<\/?t[dhr]>/g;
/** An arrow is a light where there are arrows that point other ways. Otherwise it leads from one board to another. */
const ARROW_BETWEEN_BOARDS = / → /g;
const ARROW_LIGHTS = /[↑↓←]|→ ?→/;
const EMOJI_ARROWS: Record<string, string> = { '⬆': '↑', '➡': '→', '⮕': '→', '⬇': '↓', '⬅': '←' };
/** A line such as “1,0;0,0;1,0”, whose commas are decimal points and must not be read as separators. */
const DECIMAL_COMMA_LINE = /^(\d,0+[;\t] ?){2,}\d,0+$/gm;
/** Three or more tick boxes together, such as “[x][ ][x]” or “(*) ( ) (*)”. */
const TICK_BOXES = /([[(].?[\])] ?){3,}/gu;
const EMPTY_TICK_BOX = /[[(] ?[\])]/g;
/** The name that a chat program copies in place of an emoji, such as “:black_large_square:”. */
const EMOJI_NAME = /:(?:large_)?(black|white|yellow)_(?:large_)?square:/g;
const EMOJI_BY_COLOUR: Record<string, string> = { black: '⬛', white: '⬜', yellow: '🟨' };
/** A table's horizontal border, such as “+---+---+”. */
const BORDER_WITH_CORNERS = /^[ |:=-]*\+[ |:+=-]*$/gm;

/** Makes only those changes that can never take a sign away. */
export const plainLines = (text: string): string =>
  text.normalize('NFKC').replace(INVISIBLE, '').replace(OTHER_LINE_BREAKS, '\n');

export function normalise(text: string): string {
  let plain = plainLines(text)
    .replace(/[⬆➡⮕⬇⬅]/g, (arrow) => EMOJI_ARROWS[arrow])
    .replace(MARKUP, '')
    .replace(VERTICAL_BARS, '|')
    .replace(DASHES, '-')
    .replace(CURLY_QUOTES, '"')
    .replace(ARROWS_AND_TABLE_TAGS, '    ')
    .replace(DECIMAL_COMMA_LINE, (line) => line.replaceAll(',', '.'))
    .replace(TICK_BOXES, (boxes) => boxes.replace(EMPTY_TICK_BOX, '☐').replace(/[[\]()]/g, ''))
    .replace(EMOJI_NAME, (_, colour: string) => EMOJI_BY_COLOUR[colour]);
  if (!ARROW_LIGHTS.test(plain)) plain = plain.replace(ARROW_BETWEEN_BOARDS, '    ');
  // A board may be written in pluses and minuses, so “+--+” is removed only if the text also has a table's bars.
  return plain.includes('|') ? plain.replace(BORDER_WITH_CORNERS, '') : plain;
}

/** The number, from 1, of the line that holds the character at `index`. Without an index, that of the last line. */
export const lineAt = (text: string, index?: number): number => text.slice(0, index).split('\n').length;

/** Many rows of lights start with “0 1”, so numbers must count up for at least this long to be taken for numbering. */
const MIN_NUMBERING_LENGTH = 3;
/** Rows and columns of lights often go 0, 1, 2 by chance, so bare numbers must count up to this one. */
const LEAST_LAST_NUMBER = 3;

/** A row's label and what separates it from the row, such as “1. ”, “| 2 ”, “Row 3:” or “b)”. Captures its name. */
const ROW_LABEL = /^[\s|]*"?(?:row ?|r|line )?(\d{1,2}|[a-t])"?(?:[.:)]?(?: *[,;\t]| *(?=\|)| +)|[:)])/i;
/** The word that may stand before the column numbers, such as the “row” of “row,1,2,3”. */
const CORNER_HEADING = /^[\s|"]*\p{L}[^\s|,;]*/u;
/** Anything between spaces, delimiters, quotes and square brackets, such as each number of “| 1 | 2 |”. */
const COLUMN_HEADING = /[^\s|,;"[\]]+/g;

type RowLabel = { lineIndex: number; text: string; number: number };

export interface Unnumbered {
  text: string;
  /** Whether the numbers that were removed are bare digits, which a board with up to six states could hold. */
  couldBeLights: boolean;
}

export function withoutNumbering(text: string): Unnumbered {
  const lines = text.split('\n');
  const removed: string[] = [];
  const headingIndexes = lines.flatMap((line, index) => (isCountingUp(columnNumbers(line)) ? index : []));
  const rowNumbering = findRowNumbering(findRowLabels(lines, headingIndexes), headingIndexes);

  const removeStart = (index: number, start: string): void => {
    removed.push(start);
    lines[index] = lines[index].slice(start.length);
  };
  for (const label of rowNumbering) removeStart(label.lineIndex, label.text);
  for (const index of headingIndexes) {
    // “0 1 2” could be a row of three-state lights, so it is removed only if the rows are numbered too.
    const countsHighEnough = columnNumbers(lines[index]).includes(LEAST_LAST_NUMBER);
    if (countsHighEnough || rowNumbering.length > 0) removeStart(index, lines[index]);
  }
  return { text: lines.join('\n'), couldBeLights: /^[0-5\s,;|"[\]]+$/.test(removed.join('')) };
}

/** 0, 1, 2… or 1, 2, 3…. Only last digits are compared, because a heading of single digits starts again at ten. */
function isCountingUp(numbers: number[]): boolean {
  const [first] = numbers;
  if (numbers.length < MIN_NUMBERING_LENGTH || first > 1) return false;
  return numbers.every((number, index) => number % 10 === (first + index) % 10);
}

/** Reads a line such as “1 2 3” or “123” as column numbers. Whatever is not a number becomes NaN. */
function columnNumbers(line: string): number[] {
  const words = line.replace(CORNER_HEADING, '').match(COLUMN_HEADING) ?? [];
  const headings = words.length === 1 ? [...words[0]] : words;
  return headings.map(Number);
}

/** Everything that could be a row's label. That includes the first light of a row such as “1 0 1”. */
function findRowLabels(lines: string[], headingIndexes: number[]): RowLabel[] {
  return lines.flatMap((line, lineIndex) => {
    const match = ROW_LABEL.exec(line);
    if (!match || headingIndexes.includes(lineIndex)) return [];
    const [text, name] = match;
    return { lineIndex, text, number: labelNumber(name) };
  });
}

/** Letters count from 1, so both “3” and “c” are 3. */
function labelNumber(name: string): number {
  const isLetter = /^[a-t]$/i.test(name);
  return isLetter ? parseInt(name, 36) - 9 : Number(name);
}

/** The labels that really number the rows, upwards or downwards. Empty if the rows are not numbered. */
function findRowNumbering(labels: RowLabel[], headingIndexes: number[]): RowLabel[] {
  // A line such as “5 5” before or after the board also looks labelled, so try without the first and last labels too.
  const candidates = [labels, labels.slice(1), labels.slice(0, -1), labels.slice(1, -1)];
  const numbering = candidates.find((candidate) => {
    const numbers = candidate.map(({ number }) => number);
    if (!isCountingUp(numbers) && !isCountingUp([...numbers].reverse())) return false;
    if (numbers.includes(LEAST_LAST_NUMBER)) return true;
    // A column of 0, 1 and 2 could be three-state lights, so it needs further evidence before it is removed.
    const isPunctuated = candidate.every(({ text }) => /[:)]/.test(text));
    const isUnderHeading = headingIndexes[0] < candidate[0].lineIndex;
    return candidate === labels && (isPunctuated || isUnderHeading);
  });
  return numbering ?? [];
}

/** One position, such as “(0, 1)”, “1-2”, “0, y: 1”, “A1” or “r1c2”, or a whole line such as “2 3”. */
const COORDINATES = /\(?\b(\d\d? ?[-,:] ?(\w+"?: ?)?\d\d?|[a-t]\d\d?|r\d+c\d+)\b\)?|^\d\d? \d\d?$/gim;
/** A digit above 1, a letter, round brackets, or two digits joined by a dash. */
const EVIDENCE_OF_COORDINATES = /[2-9a-z]|\(.*\)|^\d-\d$/i;

/** The line on which a list such as “(0, 1), (2, 2)” or “A1, C3” starts. Undefined if the text holds none. */
export function findCoordinateList(text: string): number | undefined {
  const matches = [...text.matchAll(COORDINATES)];
  const hasDifferentPositions = new Set(matches.map(String)).size > 1;
  // Bare pairs of 0 and 1 could be a board that is two lights wide, so at least one pair must look different.
  const hasEvidence = matches.some(([position]) => EVIDENCE_OF_COORDINATES.test(position));
  return hasDifferentPositions && hasEvidence ? lineAt(text, matches[0].index) : undefined;
}
