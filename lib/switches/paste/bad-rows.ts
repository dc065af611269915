// Finds and describes a row that spoils a pasted board: one that is mistyped, or that could also be part of a title.
import { type Message, msg } from '@/lib/shared/messages';
import { countFilledCells, hasText, type Row, type Signs } from './rows';
import { describeUnexpectedSign, signsOf } from './signs';

/** A title can hold a sign or two by chance, so a line with other words needs this many to be taken for a row. */
const MIN_LIGHTS_IN_MISTYPED_ROW = 3;

/** One or two numbers alone on a line, such as “5”, “5 5” or “4x6”. */
const SIZE_LINE = /^\s*(\d+)(?:[\sx×,]+(\d+))?\s*$/;
const ONLY_DASHES = /^ *-+ *$/;

/** A board's rows, and the nearest rows on either side that are not blank lines or borders. */
type RowsWithNeighbours = { rows: Row[]; rowAbove?: Row; rowBelow?: Row };

/**
 * The first row that has the wrong length, or that lies next to the board and resembles a row. The neighbours are
 * checked because a mistyped first or last row would otherwise pass for a title, and be lost without a warning.
 */
export function findBadRow(
  { rows, rowAbove, rowBelow }: RowsWithNeighbours,
  width: number,
  signs: Signs,
): Row | undefined {
  if (rowAbove && !isSizeLine(rowAbove, width, rows.length) && resemblesRow(rowAbove, width, signs)) return rowAbove;
  const raggedRow = rows.find(({ cells }) => cells.length !== width);
  if (raggedRow) return raggedRow;
  return rowBelow && resemblesRow(rowBelow, width, signs) ? rowBelow : undefined;
}

/** Input for a program often starts with the board's size, or with 1 as the number of boards. */
function isSizeLine({ text }: Row, width: number, height: number): boolean {
  const match = SIZE_LINE.exec(text);
  if (!match) return false;
  const [, first, second = '1'] = match;
  return [first, second].every((size) => [1, width, height].includes(Number(size)));
}

function resemblesRow(row: Row, width: number, signs: Signs): boolean {
  const { words, otherWords, isInSentence, secondLongestLength } = row;
  const lights = countFilledCells(row);
  const hasOnlyLights = lights > 0 && otherWords.length === 0 && secondLongestLength === 0;
  const hasEnoughLights = isInSentence ? lights === width : lights >= Math.max(MIN_LIGHTS_IN_MISTYPED_ROW, width - 1);
  if (hasOnlyLights || hasEnoughLights) return true;

  // One wrong character, as in “10l01”, keeps a whole word out of the row's cells, so look inside every word as well.
  const allCells = words.flatMap((word) => word.cells);
  const signCount = allCells.filter((cell) => cell !== '' && signs.has(cell)).length;
  if (signCount < width / 2) return false;
  const isTableRow = words.length === width && otherWords.length < width / 2;
  const isAboutAsWide = Math.abs(allCells.length - width) <= 1;
  return isTableRow || (isAboutAsWide && !hasText(row));
}

export function describeBadRow({ line, cells, otherWords, isInSentence }: Row, width: number, signs: Signs): Message {
  if (isInSentence && cells.length === width)
    return msg('Line {line} may be a title or a row. Remove it, or its words.', { line });
  const word = otherWords[0]?.cells ?? [];
  const unexpected = word.filter((cell) => !signs.has(cell));
  if (unexpected.length > 0 && cells.length < width) {
    // Several wrong characters are probably one value, such as “NaN”, so the whole word is quoted.
    return describeUnexpectedSign(line, unexpected.length > 1 ? word.join('') : unexpected[0]);
  }
  // Translators: A line is a line of the pasted text, and a row is a row of the board. Ragged means uneven.
  return msg(
    'Line {line} is ragged: a row there has {count, plural, one {# light} other {# lights}}, but others have {width}.',
    { line, count: cells.length, width },
  );
}

/** The message for rows that make a rectangle, but that could have been meant as a different board. */
export function describeAmbiguity(rows: Row[], rowAbove: Row | undefined): Message | undefined {
  const [{ line, text, cells }] = rows;
  const isUnderTitleOfSameLength = rowAbove?.line === line - 1 && rowAbove.text.trim().length === cells.length;
  if (ONLY_DASHES.test(text) && isUnderTitleOfSameLength)
    return msg('Line {line} is ambiguous: its dashes may underline a title or be a row. Remove the title.', { line });

  // Spaces are never read as cells. So if there is one sign and the rows are spaced differently, as “XXX” and “X XX”
  // are, the spaces were probably the other lights, and accepting the rows would lose them.
  const spacings = new Set(rows.map(({ gaps }) => gaps.slice(1).join()));
  if (signsOf(rows).length === 1 && spacings.size > 1)
    return msg('Line {line} starts a board with spaces for lights. Put a dot in each.', { line });
  return undefined;
}
