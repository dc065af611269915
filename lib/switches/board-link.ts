// The one codec of a board and its rules, and the key that it gives them.
import { chunk } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { parseFlag, parseWhole, type Query } from '@/lib/shared/query';
import { plural, quote } from '@/lib/shared/words';
import { type Board, DRAWN_SIDES, filledBoard, PLAYED_SIDES, PRESS_SHAPES, type Shape, sizeProblem } from './rules';

export const LINK_NAMES = ['board', 'wrap', 'states', 'beat', 'daily', 'level'] as const;
export type LinkQuery = Query<(typeof LINK_NAMES)[number]>;

export const CLASSICS = new Map([
  ['ring', '00000-01110-01010-01110-00000'],
  ['cross', '10001-01010-00100-01010-10001'],
  ['diamond', '00100-01010-10101-01010-00100'],
]);

export function formatRows({ lights, columns, holes }: Board): string {
  const signs = lights.map((light, cell) => (holes.includes(cell) ? 'h' : light));
  return chunk(signs, columns)
    .map((row) => row.join(''))
    .join('-');
}

/** Everything that makes a board what it is. A new rule is written here, and the names and keys below follow. */
function formatBoard(board: Board): string {
  const { press, wrap, states, rows, columns } = board;
  // Without a name before it, such a row would be read as a square.
  const name = press !== 'plus' || (rows === 1 && isSquareBoardSize(columns)) ? `${press}-` : '';
  return name + formatRows(board) + (wrap ? '&wrap=1' : '') + (states === 3 ? '&states=3' : '');
}

export function classicName(board: Board): string | undefined {
  const spelt = formatBoard(board);
  return [...CLASSICS].find(([, rows]) => rows === spelt)?.[0];
}

/** The one query for a board, which also names it in saves, results and marks of help. */
export const formatBoardQuery = (board: Board): string => `board=${classicName(board) ?? formatBoard(board)}`;

/** The same for two boards exactly when they have the same size and rules. */
export const shapeKeyOf = (shape: Shape): string => formatBoard(filledBoard(shape, 0));

/** Remembers the work for each shape. Holes make shapes without end, so it starts afresh now and then. */
export function cacheByShape<T>(work: (shape: Shape) => T): (shape: Shape) => T {
  const known = new Map<string, T>();
  return (shape) => {
    const key = shapeKeyOf(shape);
    const value = known.get(key) ?? work(shape);
    if (known.size > 100) known.clear();
    known.set(key, value);
    return value;
  };
}

export const parseBeat = (text: string): Parsed<number> => parseWhole('beat', text, 1, 999_999);

/** Checks the form alone: the board may still be finished, impossible or not for playing. */
export function parseBoardQuery({ board = '', wrap, states = '2' }: LinkQuery): Parsed<Board> {
  const wraps = parseFlag('wrap', wrap);
  if (!wraps.ok) return wraps;
  if (states !== '2' && states !== '3') return refuse(`In this link, “states” must be 2 or 3, not ${quote(states)}.`);
  const parsed = parseRows(board, { wrap: wraps.value, states: states === '3' ? 3 : 2 });
  return parsed.ok ? parsed : refuse(`The board in this link is malformed: ${parsed.error}`);
}

/** Reads rows or a classic's name, with the name of a press shape before them unless it is the plus. */
export function parseRows(text: string, rules: Pick<Shape, 'wrap' | 'states'>): Parsed<Board> {
  const press = PRESS_SHAPES.find((name) => text.startsWith(name));
  const rest = press ? text.slice(press.length).replace(/^[-/,_|\s]+/, '') : text;
  if (rest === '') return refuse('it is empty. The link may have been cut short.');
  const written = CLASSICS.get(rest) ?? rest;
  const [word] = /^h*[a-gi-z][a-z]*/.exec(written) ?? [];
  if (word) {
    const names = [...CLASSICS.keys(), ...PRESS_SHAPES.filter((name) => name !== 'plus')];
    return refuse(`${quote(word)} is not ${names.join(', ')} or rows of 0 and 1.`);
  }

  const rows = splitRows(written, press !== undefined);
  const columns = rows[0].length;
  for (const [index, row] of rows.entries()) {
    const unknownSign = [...row].find((sign) => !'h012'.slice(0, rules.states + 1).includes(sign));
    if (unknownSign) {
      const lights = rules.states === 3 ? '0, 1 or 2' : `0 or 1${unknownSign === '2' ? ' without “states=3”' : ''}`;
      return refuse(`row ${index + 1} holds ${quote(unknownSign)}, but a light is ${lights}, and a hole is h.`);
    }
    if (row.length !== columns) {
      return refuse(`row ${index + 1} has ${plural(row.length, 'light')}, but row 1 has ${columns}.`);
    }
  }
  const problem = sizeProblem({ rows: rows.length, columns }, DRAWN_SIDES);
  if (problem) return refuse(`it has ${problem}.`);
  const signs = [...rows.join('')];
  const holes = signs.flatMap((sign, cell) => (sign === 'h' ? cell : []));
  if (holes.length === signs.length) return refuse('it has nothing but holes.');
  const lights = signs.map((sign) => Number(sign) || 0);
  return accept({ rows: rows.length, columns, press: press ?? 'plus', holes, ...rules, lights });
}

/** One run of this many lights is a square board that has lost its dashes. */
export const isSquareBoardSize = (count: number): boolean =>
  Number.isInteger(Math.sqrt(count)) && Math.sqrt(count) >= PLAYED_SIDES.least;

function splitRows(text: string, isNamed: boolean): string[] {
  // Between dashes, a space is where a mail program broke the line.
  const rows = /[-/,_|]/.test(text) ? text.replace(/\s/g, '').split(/[-/,_|]+/) : text.split(/\s+/);
  const folds = rows.length === 1 && isSquareBoardSize(text.length) && (!isNamed || text.length > DRAWN_SIDES.most);
  return folds ? chunk([...text], Math.sqrt(text.length)).map((row) => row.join('')) : rows;
}
