import type { Link } from '@/lib/shared/definition';
import { chunk, sum } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseQuery, parseWhole } from '@/lib/shared/query';
import { plural, quote } from '@/lib/shared/words';
import { CELLS, FEWEST_ONES, isFairStart, MOST_ONES, SIZE, type Start } from './rules';

/** Without `beat`, this also names the start in saves, results and marks of help. */
export function formatLink(start: Start, beat?: number): string {
  const rows = chunk(start, SIZE.columns).map((row) => row.join(''));
  return formatQuery({ board: rows.join('-'), beat });
}

export function parseLink(search: string): Link<Start> {
  const query = parseQuery(search, ['board', 'beat']);
  if (!query.ok) return { kind: 'refused', error: query.error };
  const { board, beat } = query.value;
  if (board === undefined) {
    if (beat === undefined) return { kind: 'none' };
    return { kind: 'refused', error: 'This link has a score to beat but no board. It may have been cut short.' };
  }
  const start = parseStart(board);
  if (!start.ok) return { kind: 'refused', error: `The board in this link ${start.error}` };
  if (beat === undefined) return { kind: 'puzzle', puzzle: start.value };
  const score = parseWhole('beat', beat, 0);
  if (score.ok) return { kind: 'puzzle', puzzle: start.value, beat: score.value };
  return { kind: 'puzzle', puzzle: start.value, remark: 'The link’s “beat” is not a number of blocks.' };
}

function parseStart(text: string): Parsed<Start> {
  if (text === '') return refuse('is empty. The link may have been cut short.');
  const rows = splitRows(text);
  for (const [index, row] of rows.entries()) {
    const stranger = row.find((cell) => cell !== '0' && cell !== '1');
    if (stranger) return refuse(`is malformed: row ${index + 1} holds ${quote(stranger)}, but a cell is 0 or 1.`);
    if (row.length !== SIZE.columns) {
      return refuse(`is malformed: row ${index + 1} has ${plural(row.length, 'cell')}, but a row has 4.`);
    }
  }
  if (rows.length !== SIZE.rows) return refuse(`is malformed: it has ${plural(rows.length, 'row')}, but needs 4.`);
  const start = rows.flat().map(Number);
  if (isFairStart(start)) return accept(start);
  return refuse(`has ${plural(sum(start), 'one')}, but a game starts with ${FEWEST_ONES} to ${MOST_ONES} ones.`);
}

function splitRows(text: string): string[][] {
  // A space is a separator that was lost, or a place where a mail program broke the line.
  const joined = text.replace(/\s/g, '');
  if (/[-/,_|]/.test(joined)) return joined.split(/[-/,_|]+/).map((row) => [...row]);
  return joined.length === CELLS.length ? chunk([...joined], SIZE.columns) : text.split(/\s+/).map((row) => [...row]);
}
