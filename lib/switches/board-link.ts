import { chunk } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { formatQuery, parseFlag, parseWhole, type Query } from '@/lib/shared/query';
import { plural, quote } from '@/lib/shared/words';
import { type Board, MAX_SIDE, MIN_SIDE, type Shape } from './rules';

export const LINK_NAMES = ['board', 'wrap', 'states', 'beat', 'daily', 'level'] as const;
export type LinkQuery = Query<(typeof LINK_NAMES)[number]>;

export const CLASSICS = new Map([
  ['ring', '00000-01110-01010-01110-00000'],
  ['cross', '10001-01010-00100-01010-10001'],
  ['diamond', '00100-01010-10101-01010-00100'],
]);

export function formatRows({ lights, columns }: Board): string {
  return chunk(lights, columns)
    .map((row) => row.join(''))
    .join('-');
}

export function classicName(board: Board): string | undefined {
  const rows = formatRows(board);
  return board.wrap || board.states === 3 ? undefined : [...CLASSICS].find(([, classic]) => classic === rows)?.[0];
}

/** The one query for a board, which also names it in saves, results and marks of help. */
export function formatBoardQuery(board: Board): string {
  const states = board.states === 3 ? 3 : undefined;
  return formatQuery({ board: classicName(board) ?? formatRows(board), wrap: board.wrap, states });
}

export const parseBeat = (text: string): Parsed<number> => parseWhole('beat', text, 1, 999_999);

/** Checks the form alone: the board may still be finished or impossible. */
export function parseBoardQuery({ board = '', wrap, states = '2' }: LinkQuery): Parsed<Board> {
  const wraps = parseFlag('wrap', wrap);
  if (!wraps.ok) return wraps;
  if (states !== '2' && states !== '3') return refuse(`In this link, “states” must be 2 or 3, not ${quote(states)}.`);
  const parsed = parseRows(CLASSICS.get(board) ?? board, { wrap: wraps.value, states: states === '3' ? 3 : 2 });
  return parsed.ok ? parsed : refuse(`The board in this link is malformed: ${parsed.error}`);
}

export function parseRows(text: string, rules: Pick<Shape, 'wrap' | 'states'>): Parsed<Board> {
  if (text === '') return refuse('it is empty. The link may have been cut short.');
  if (/^[a-z]/.test(text)) return refuse(`${quote(text)} is not ring, cross, diamond or rows of 0 and 1.`);
  const rows = splitRows(text);
  const columns = rows[0].length;
  for (const [index, row] of rows.entries()) {
    const stranger = [...row].find((light) => !'012'.slice(0, rules.states).includes(light));
    if (stranger) {
      const lights = rules.states === 3 ? '0, 1 or 2' : `0 or 1${stranger === '2' ? ' without “states=3”' : ''}`;
      return refuse(`row ${index + 1} holds ${quote(stranger)}, but a light is ${lights}.`);
    }
    if (row.length !== columns) {
      return refuse(`row ${index + 1} has ${plural(row.length, 'light')}, but row 1 has ${columns}.`);
    }
  }
  if (Math.min(rows.length, columns) < MIN_SIDE || Math.max(rows.length, columns) > MAX_SIDE) {
    const size = `${plural(rows.length, 'row')} of ${columns}`;
    return refuse(`it has ${size}, but a board has ${MIN_SIDE} to ${MAX_SIDE} lights a side.`);
  }
  return accept({ rows: rows.length, columns, ...rules, lights: [...rows.join('')].map(Number) });
}

function splitRows(text: string): string[] {
  // Between dashes, a space is where a mail program broke the line.
  const rows = /[-/,_|]/.test(text) ? text.replace(/\s/g, '').split(/[-/,_|]+/) : text.split(/\s+/);
  const side = Math.sqrt(text.length);
  return rows.length === 1 && Number.isInteger(side) ? chunk([...text], side).map((row) => row.join('')) : rows;
}
