import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { quote } from '@/lib/shared/words';
import { squareOf } from './grid';
import { lineAt } from './lines';
import { isLight, type Row, splitPlain, tidyCell } from './symbols';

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
