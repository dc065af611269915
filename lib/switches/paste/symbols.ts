import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { plural, quote } from '@/lib/shared/words';
import { type Board, MAX_SIDE, MIN_SIDE, type Shape } from '@/lib/switches/rules';

/** One row as it was written. An empty cell is an empty string. */
export interface Row {
  line: number;
  cells: string[];
}

export type Rules = Pick<Shape, 'wrap' | 'states'>;

const LIT = new Set([...'1xX#*🟨🟧🟥🟩🟦🟪⬜◻◽▫🟡🟠🔴🟢🔵🟣⚪💡', 'true']);
const DARK = new Set([...'0._oO⬛◼◾▪■⚫', 'false', '']);

export const isDark = (cell: string): boolean => DARK.has(cell);

/** A 2 counts, so that a three-state board is recognised as a board and can be refused for the right reason. */
export const isLight = (cell: string): boolean => LIT.has(cell) || DARK.has(cell) || cell === '2';

/** Undoes what spreadsheets and programs do to a value: quotes, capitals and decimal places. */
export function tidyCell(cell: string): string {
  const bare = cell
    .trim()
    .replace(/^=?(["'`])(.*)\1$/, '$2')
    .trim();
  return /^(true|false)$/i.test(bare) ? bare.toLowerCase() : bare.replace(/^(\d)[.,]0*$/, '$1');
}

/** The cells of a row that has no delimiter, or only spaces. */
export function splitPlain(text: string): string[] {
  const words = text.trim().split(/\s+/);
  const values = words.map(tidyCell);
  const lights = values.filter((value) => value !== '' && isLight(value)).length;
  return lights >= 2 && lights * 2 > values.length ? values : [...tidyCell(words.join(''))];
}

export function rowsToBoard(rows: Row[], rules: Rules): Parsed<Board> {
  const problem = strangeCell(rows, rules) ?? wrongSize(rows) ?? ambiguity(rows, rules);
  if (problem) return refuse(problem);
  const lights = rows.flatMap(({ cells }) => cells.map((cell) => valueOf(cell, rules)));
  return accept({ rows: rows.length, columns: rows[0].cells.length, ...rules, lights });
}

function valueOf(cell: string, { states }: Rules): number {
  if (DARK.has(cell)) return 0;
  return cell === '1' ? 1 : states - 1;
}

export function describeStranger(line: number, cell: string): string {
  return `Line ${line}: ${quote(cell)} is not a light. Use 1, x, # or * for lit, and 0, o, _ or a dot for dark.`;
}

function strangeCell(rows: Row[], { states }: Rules): string | undefined {
  for (const { line, cells } of rows) {
    const stranger = cells.find((cell) => !isLight(cell));
    if (stranger) return describeStranger(line, stranger);
    if (states === 2 && cells.includes('2'))
      return `Line ${line}: “2” is out of range. Turn on Three states to use it.`;
  }
  return undefined;
}

/** The width that most rows have, so that the odd one out gets the blame. */
export function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

function wrongSize(rows: Row[]): string | undefined {
  const width = usualWidth(rows);
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (odd)
    return `Line ${odd.line} is ragged: a row there has ${plural(odd.cells.length, 'light')}, but others have ${width}.`;
  const sides = `A board has ${MIN_SIDE} to ${MAX_SIDE} a side.`;
  if (width < MIN_SIDE || width > MAX_SIDE)
    return `Line ${rows[0].line} has a row of ${plural(width, 'light')}. ${sides}`;
  if (rows.length > MAX_SIDE)
    return `Line ${rows[MAX_SIDE].line} holds row ${MAX_SIDE + 1} of ${rows.length}. ${sides}`;
  if (rows.length < MIN_SIDE)
    return `Line ${rows[rows.length - 1].line} ends the board after ${plural(rows.length, 'row')}. ${sides}`;
  return undefined;
}

/** Two signs that mean the same to us, with none for the opposite, surely meant different things to the writer. */
function ambiguity(rows: Row[], rules: Rules): string | undefined {
  const signs = [...new Set(rows.flatMap(({ cells }) => cells))];
  if (signs.length === 1 || new Set(signs.map((sign) => valueOf(sign, rules))).size > 1) return undefined;
  const [first, second] = signs.map((sign) => (sign ? quote(sign) : 'an empty cell'));
  const line = rows.find(({ cells }) => cells.includes(signs[1]))?.line;
  const [meaning, missing] = isDark(signs[0]) ? ['dark', 'lit'] : ['lit', 'dark'];
  return `Line ${line} is ambiguous: ${first} and ${second} both mean ${meaning}, and nothing means ${missing}. Write lit as 1 and dark as 0.`;
}
