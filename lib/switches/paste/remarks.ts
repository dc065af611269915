// Removes the columns of remarks from a pasted table. Left in, a remark that is repeated would pass for a sign.
import { range } from '@/lib/shared/lists';
import { TABLE_DELIMITERS } from './rows';
import { byFrequency } from './signs';

const hasLetters = (cell: string): boolean => /\p{L}{2}/u.test(cell);

/** A cell with a bracket in it is part of a program, such as “start = [1”. */
const isWord = (cell: string): boolean => hasLetters(cell) && !/[[\]{}]/.test(cell);

/** A sign is one character, which may have a string length of two. */
const isText = (cell: string): boolean => isWord(cell) || cell.length > 2;

export function withoutRemarks(text: string): string {
  for (const delimiter of TABLE_DELIMITERS) {
    // A spreadsheet puts a remark in quotes if it has the delimiter in it.
    const plain = text.replace(/"[^"\n]*"/g, (quoted) => (isWord(quoted) ? quoted.replaceAll(delimiter, ' ') : quoted));
    const table = plain.split('\n').map((line) => line.split(delimiter));
    const [width] = byFrequency(table.map(({ length }) => length).filter((length) => length > 1));
    const kept = columnsBesideRemarks(table.filter(({ length }) => length === width));
    if (!kept) continue;
    const cut = table.map((cells) => (cells.length === width ? kept.map((column) => cells[column]) : cells));
    return cut.map((cells) => cells.join(delimiter)).join('\n');
  }
  return text;
}

/** Returns undefined if the table has no remarks, or if its lights may themselves be words. */
function columnsBesideRemarks(rows: string[][]): number[] | undefined {
  const columns = range(rows[0]?.length ?? 0);
  const filled = columns.map((column) => rows.map((cells) => cells[column].trim()).filter(Boolean));
  // A column with nothing but a heading is a dark one if the others have headings too.
  const isOnlyHeading = (column: number): boolean =>
    rows[0].every((cell, other) => isWord(cell) === (other === column)) && rows.length > 2;
  const isRemarks = (column: number): boolean =>
    filled[column].some(isWord) && filled[column].every(isText) && (filled[column].length > 1 || isOnlyHeading(column));

  const remarks = columns.filter(isRemarks);
  const lastFilled = columns.findLast((column) => filled[column].length > 0) ?? 0;
  const kept = columns.filter((column) => !isRemarks(column) && (column <= lastFilled || !isRemarks(lastFilled)));
  const lights = rows.slice(1).flatMap((cells) => kept.map((column) => cells[column].trim()));
  return remarks.length > 0 && kept.length > remarks.length && lights.some(Boolean) && !lights.some(hasLetters)
    ? kept
    : undefined;
}
