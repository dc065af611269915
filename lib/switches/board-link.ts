// Reads and writes a board and its rules as they appear in a link. Saves, results and caches name a board by the same
// text.
import { chunk } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { parseFlag, parseWhole, type Query } from '@/lib/shared/query';
import { plural, quote } from '@/lib/shared/words';
import {
  type Board,
  type BoardRules,
  DRAWN_SIDES,
  filledBoard,
  PLAYED_SIDES,
  PRESS_SHAPES,
  type Shape,
  sizeProblem,
} from './rules';

export const LINK_NAMES = ['board', 'wrap', 'states', 'beat', 'daily', 'level'] as const;
export type LinkQuery = Query<(typeof LINK_NAMES)[number]>;

export type ClassicName = 'ring' | 'cross' | 'diamond';

/** The boards that New game chooses from. A link gives one of these by its name. */
export const CLASSICS = new Map<ClassicName, string>([
  ['ring', '00000-01110-01010-01110-00000'],
  ['cross', '10001-01010-00100-01010-10001'],
  ['diamond', '00100-01010-10101-01010-00100'],
]);

export function formatRows({ lights, columns, holes }: Pick<Board, 'lights' | 'columns' | 'holes'>): string {
  const signs = lights.map((light, cell) => (holes.includes(cell) ? 'h' : light));
  return chunk(signs, columns)
    .map((row) => row.join(''))
    .join('-');
}

/** Does nothing when it runs. Its purpose is the type of its parameter, which only an object with no fields has. */
const assertNoFields: (rest: Record<string, never>) => void = () => undefined;

/** Writes all that makes a board what it is, such as `king-010-111-010&wrap=1`. */
function formatBoard(board: Board): string {
  const { rows, columns, holes, lights, press, wrap, states, ...unwritten } = board;
  // A field that is added to `Shape` ends up in `unwritten`, and is a type error here until it is written below.
  // Otherwise two boards that differ only in that field would share a link, a save and a cached solution.
  assertNoFields(unwritten);

  // A single row of 9 or 16 lights would be read back as a square, unless a press shape comes before it.
  const looksSquare = rows === 1 && isSquareBoardSize(columns);
  const prefix = press !== 'plus' || looksSquare ? `${press}-` : '';
  const wrapParameter = wrap ? '&wrap=1' : '';
  const statesParameter = states === 2 ? '' : `&states=${states}`;
  return prefix + formatRows({ lights, columns, holes }) + wrapParameter + statesParameter;
}

export function classicName(board: Board): ClassicName | undefined {
  const written = formatBoard(board);
  return [...CLASSICS].find(([, rows]) => rows === written)?.[0];
}

/** A board has exactly one query, so the query also names the board in saves, results and marks of help. */
export const formatBoardQuery = (board: Board): string => `board=${classicName(board) ?? formatBoard(board)}`;

/** Returns a key that is equal for two boards exactly when they have the same size and rules. */
export const shapeKeyOf = (shape: Shape): string => formatBoard(filledBoard(shape, 0));

/** Caches a function's result for each shape. The editor can make any number of shapes, so a full cache is emptied. */
export function cacheByShape<T>(compute: (shape: Shape) => T): (shape: Shape) => T {
  const cache = new Map<string, T>();
  return (shape) => {
    const key = shapeKeyOf(shape);
    const value = cache.get(key) ?? compute(shape);
    if (cache.size > 100) cache.clear();
    cache.set(key, value);
    return value;
  };
}

export const parseBeat = (text: string): Parsed<number> => parseWhole('beat', text, 1, 999_999);

/** A level or a daily has rules of its own. A link to one may repeat them, but must not give others. */
export function agreesWithRules(query: LinkQuery, { wrap, states }: BoardRules): boolean {
  const wraps = parseFlag('wrap', query.wrap ?? String(wrap));
  return wraps.ok && wraps.value === wrap && Number(query.states ?? states) === states;
}

/**
 * Parses a board that is written in the source. A mistake there is a bug and not a player's bad link, so this throws.
 */
export function knownBoard(rows: string, { wrap = false, states = 2 }: Partial<BoardRules> = {}): Board {
  const board = parseRows(rows, { wrap, states });
  if (!board.ok) throw new Error(board.error);
  return board.value;
}

/** Checks only how the board is written. It may still be finished, impossible or too large to play. */
export function parseBoardQuery({ board = '', wrap, states = '2' }: LinkQuery): Parsed<Board> {
  const wraps = parseFlag('wrap', wrap);
  if (!wraps.ok) return wraps;
  if (states !== '2' && states !== '3') return refuse(`In this link, “states” must be 2 or 3, not ${quote(states)}.`);
  const parsed = parseRows(board, { wrap: wraps.value, states: states === '3' ? 3 : 2 });
  return parsed.ok ? parsed : refuse(`The board in this link is malformed: ${parsed.error}`);
}

/** Reads rows or a classic's name, with the name of a press shape before them unless it is the plus. */
function parseRows(text: string, rules: Pick<Shape, 'wrap' | 'states'>): Parsed<Board> {
  const press = PRESS_SHAPES.find((name) => text.startsWith(name));
  const rest = press ? text.slice(press.length).replace(/^[-/,_|\s]+/, '') : text;
  if (rest === '') return refuse('it is empty. The link may have been cut short.');
  const written = [...CLASSICS].find(([name]) => name === rest)?.[1] ?? rest;
  // The only letter that rows may hold is h, for a hole. Text that starts with any other word is an unknown name.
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
      const statesHint = unknownSign === '2' ? ' without “states=3”' : '';
      const lights = rules.states === 3 ? '0, 1 or 2' : `0 or 1${statesHint}`;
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
  // `Required` makes it a type error to leave out even an optional field of `Shape`.
  return accept<Required<Board>>({ rows: rows.length, columns, press: press ?? 'plus', holes, ...rules, lights });
}

/** A single row of 9, 16, 25… lights is taken to be a square board that has lost the dashes between its rows. */
export const isSquareBoardSize = (count: number): boolean =>
  Number.isInteger(Math.sqrt(count)) && Math.sqrt(count) >= PLAYED_SIDES.least;

function splitRows(text: string, hasPressShape: boolean): string[] {
  // Where dashes or the like separate the rows, a space is only a place where a mail program broke the line.
  const rows = /[-/,_|]/.test(text) ? text.replace(/\s/g, '').split(/[-/,_|]+/) : text.split(/\s+/);
  if (rows.length > 1 || !isSquareBoardSize(text.length)) return rows;
  // A press shape in front is how `formatBoard` marks a board that really is a single row.
  if (hasPressShape && text.length <= DRAWN_SIDES.most) return rows;
  return chunk([...text], Math.sqrt(text.length)).map((row) => row.join(''));
}
