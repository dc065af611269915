import { MIN_SIDE } from '@/lib/switches/rules';
import type { Line } from './lines';
import { isDark, isLight, type Row, splitPlain, tidyCell } from './symbols';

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
