// Reads and writes a board and its rules as they appear in a link. Saves, results and caches name a board by the same
// text.
import { cellCount, rowLengthsOf, splitByRow } from '@/lib/shared/grid';
import { chunk, range } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { parseFlag, parseWhole, type Query } from '@/lib/shared/query';
import { quote } from '@/lib/shared/words';
import {
  type Board,
  canWrap,
  DRAWN_SIDES,
  filledBoard,
  MOST_CELLS_IN_FREE_LAYOUT,
  PLAYED_SIDES,
  PRESS_SHAPES,
  type PressShape,
  type Shape,
  STATE_COUNTS,
  whyTooLarge,
} from './rules';
import { formatWires, parseWires } from './wires-link';

export const LINK_NAMES = ['board', 'wrap', 'states', 'wires', 'beat', 'daily', 'level'] as const;
export type LinkQuery = Query<(typeof LINK_NAMES)[number]>;

export type ClassicName = 'ring' | 'cross' | 'diamond';

/** The boards that New game chooses from. A link gives one of these by its name. */
export const CLASSICS = new Map<ClassicName, string>([
  ['ring', '00000-01110-01010-01110-00000'],
  ['cross', '10001-01010-00100-01010-10001'],
  ['diamond', '00100-01010-10101-01010-00100'],
]);

export function formatRows(board: Pick<Board, 'rows' | 'columns' | 'rowLengths' | 'holes' | 'lights'>): string {
  const signs = board.lights.map((light, cell) => (board.holes.includes(cell) ? 'h' : light));
  return splitByRow(board, signs)
    .map((row) => row.join(''))
    .join('-');
}

/** Does nothing when it runs. Its purpose is the type of its parameter, which only an object with no fields has. */
const assertNoFields: (rest: Record<string, never>) => void = () => undefined;

/** Writes all that makes a board what it is, such as `king-010-111-010&wrap=1`. */
function formatBoard(board: Board): string {
  const { rows, columns, rowLengths, holes, lights, press, wrap, states, wires, ...unwritten } = board;
  // A field that is added to `Shape` ends up in `unwritten`, and is a type error here until it is written below.
  // Otherwise two boards that differ only in that field would share a link, a save and a cached solution.
  assertNoFields(unwritten);

  // A single row of 9 or 16 lights would be read back as a square, unless a press shape comes before it.
  const looksSquare = rows === 1 && isSquareBoardSize(columns);
  const prefix = press !== 'plus' || looksSquare ? `${press}-` : '';
  const wrapParameter = wrap ? '&wrap=1' : '';
  const statesParameter = states === 2 ? '' : `&states=${states}`;
  const wiresParameter = wires ? `&wires=${formatWires(board)}` : '';
  const writtenRows = formatRows({ rows, columns, rowLengths, holes, lights });
  return prefix + writtenRows + wrapParameter + statesParameter + wiresParameter;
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
export function agreesWithRules(query: LinkQuery, shape: Shape): boolean {
  const { wrap, states, wires } = shape;
  const wraps = parseFlag('wrap', query.wrap ?? String(wrap));
  const hasSameWires = query.wires === undefined || (wires !== undefined && query.wires === formatWires(shape));
  return wraps.ok && wraps.value === wrap && Number(query.states ?? states) === states && hasSameWires;
}

/** The rules that a link gives beside its `board`. */
export interface WrittenRules extends Partial<Pick<Shape, 'wrap' | 'states'>> {
  wires?: string;
}

/**
 * Parses a board that is written in the source. A mistake there is a bug and not a player's bad link, so this throws.
 */
export function knownBoard(rows: string, { wrap = false, states = 2, wires }: WrittenRules = {}): Board {
  const board = parseBoardQuery({ board: rows, wrap: String(wrap), states: String(states), wires });
  if (!board.ok) throw new Error(`The board ${rows} is malformed: ${JSON.stringify(board.error)}`);
  return board.value;
}

/** Checks only how the board is written. It may still be finished, impossible or too large to play. */
export function parseBoardQuery({ board: text = '', wrap, states = '2', wires }: LinkQuery): Parsed<Board> {
  const wraps = parseFlag('wrap', wrap);
  if (!wraps.ok) return wraps;
  const stateCount = parseWhole('states', states, Math.min(...STATE_COUNTS), Math.max(...STATE_COUNTS));
  if (!stateCount.ok) return stateCount;
  const parsed = parseRows(text, { wrap: wraps.value, states: stateCount.value });
  // Translators: The problem is a clause of its own, such as "row 2 has 0 lights."
  if (!parsed.ok) return refuse('The board in this link is malformed: {problem}', { problem: parsed.error });

  const board = parsed.value;
  if (board.wrap && !canWrap(board.press)) {
    // Translators: The word in quotation marks is part of the link itself, and stays in English.
    return refuse('In this link, “wrap” does not go with {pressShape}.', { pressShape: quote(board.press) });
  }
  if (board.press !== 'wired') {
    // Translators: The words in quotation marks are parts of the link itself, and stay in English.
    return wires === undefined ? parsed : refuse('This link has “wires”, but its board does not start with “wired”.');
  }
  // Translators: The word in quotation marks is part of the link itself, and stays in English.
  if (!wires) return refuse('The board in this link is wired, but it has no “wires”. It may have been cut short.');
  const wiring = parseWires(wires, cellCount(board), board.holes);
  // Translators: The problem is a clause about a group of numbers in the link, such as "group 2 names light 2 twice."
  if (!wiring.ok) return refuse('The wires in this link are malformed: {problem}', { problem: wiring.error });
  return accept(foldLongRow({ ...board, wires: wiring.value }));
}

/** Reads rows or a classic's name, with the name of a press shape before them unless it is the plus. */
function parseRows(text: string, rules: Pick<Shape, 'wrap' | 'states'>): Parsed<Board> {
  const named = PRESS_SHAPES.find((name) => text.startsWith(name));
  const press = named ?? 'plus';
  const rest = named ? text.slice(named.length).replace(/^[-/,_|\s]+/, '') : text;
  // Translators: This follows "The board in this link is malformed:".
  if (rest === '') return refuse('it is empty. The link may have been cut short.');
  const written = [...CLASSICS].find(([name]) => name === rest)?.[1] ?? rest;
  // The only letter that rows may hold is h, for a hole. Text that starts with any other word is an unknown name.
  const [word] = /^h*[a-gi-z][a-z]*/.exec(written) ?? [];
  if (word) {
    const names = [...CLASSICS.keys(), ...PRESS_SHAPES.filter((name) => name !== 'plus')];
    // Translators: This follows "The board in this link is malformed:". The names are a list of English words.
    return refuse('{word} is not {names} or rows of 0 and 1.', { word: quote(word), names: names.join(', ') });
  }

  const rows = splitRows(written, named);
  const lengths = rows.map(({ length }) => length);
  for (const [index, row] of rows.entries()) {
    const problem = describeUnknownSign(row, index, rules.states) ?? describeWrongLength(lengths, index, press);
    if (problem) return refuse(problem);
  }
  const size = { rows: rows.length, columns: Math.max(...lengths), rowLengths: press === 'hex' ? lengths : undefined };
  const signs = [...rows.join('')];
  const holes = signs.flatMap((sign, cell) => (sign === 'h' ? cell : []));
  const lights = signs.map((sign) => Number(sign) || 0);
  // The `Record` makes it a type error to leave out even an optional field of `Shape`.
  const board: Board & Record<keyof Board, unknown> = { ...size, press, holes, ...rules, wires: undefined, lights };
  const problem = whyTooLarge(foldLongRow(board));
  // Translators: This follows "The board in this link is malformed:". The problem is a label that stands alone.
  if (problem) return refuse('it has {problem}.', { problem });
  // Translators: This follows "The board in this link is malformed:".
  return holes.length === signs.length ? refuse('it has nothing but holes.') : accept(board);
}

function describeUnknownSign(row: string, index: number, states: number): Message | undefined {
  const sign = [...row].find((other) => !'h012345'.slice(0, states + 1).includes(other));
  if (!sign) return undefined;
  const statesNeeded = Number(sign) + 1;
  const values = { row: index + 1, sign: quote(sign), most: states - 1, setting: quote(`states=${statesNeeded}`) };
  if (STATE_COUNTS.includes(statesNeeded)) {
    return states === 2
      ? msg('row {row} holds {sign}, but a light is 0 or 1 without {setting}, and a hole is h.', values)
      : msg('row {row} holds {sign}, but a light is 0 to {most} without {setting}, and a hole is h.', values);
  }
  return states === 2
    ? msg('row {row} holds {sign}, but a light is 0 or 1, and a hole is h.', values)
    : msg('row {row} holds {sign}, but a light is 0 to {most}, and a hole is h.', values);
}

function describeWrongLength(lengths: number[], index: number, press: PressShape): Message | undefined {
  const [row, count] = [index + 1, lengths[index]];
  if (press !== 'hex') {
    if (count === lengths[0]) return undefined;
    return msg('row {row} has {count, plural, one {# light} other {# lights}}, but row 1 has {firstCount}.', {
      row,
      count,
      firstCount: lengths[0],
    });
  }
  if (count === 0) return msg('row {row} has {count, plural, one {# light} other {# lights}}.', { row, count });
  if (index === 0 || Math.abs(count - lengths[index - 1]) === 1) return undefined;
  return msg(
    'row {row} has {count, plural, one {# light} other {# lights}}, but in a honeycomb it must have one more or one fewer than row {rowAbove}.',
    { row, count, rowAbove: index },
  );
}

/**
 * Wiring does not depend on where the lights are. So a wired row that is too long to show is folded into a square, with
 * holes at its end, which leaves every cell its number.
 */
function foldLongRow(board: Board): Board {
  const { press, rows, columns: length } = board;
  if (press !== 'wired' || rows > 1 || length <= DRAWN_SIDES.most || length > MOST_CELLS_IN_FREE_LAYOUT) return board;
  const columns = Math.ceil(Math.sqrt(length));
  const size = { rows: Math.ceil(length / columns), columns };
  const added = range(cellCount(size)).slice(length);
  return {
    ...board,
    ...size,
    holes: [...board.holes, ...added],
    lights: [...board.lights, ...added.map(() => 0)],
    wires: board.wires && [...board.wires, ...added.map(() => [])],
  };
}

/** Reads other lights for a board of this shape, such as its goal. Whatever stands in a hole is passed over. */
export function parseLights(text: string, shape: Shape): Parsed<number[]> {
  const rows = splitAtSeparators(text);
  const [lengths, wanted] = [rows.map(({ length }) => length).join(', '), rowLengthsOf(shape).join(', ')];
  const fits = rows.length === 1 ? text.length === cellCount(shape) : lengths === wanted;
  if (!fits) {
    // Translators: This follows "The goal in this link does not fit:". Each value is a list, such as “3, 3”.
    return refuse('its rows have {lengths} lights, but the board’s have {wanted}.', {
      lengths: quote(lengths),
      wanted: quote(wanted),
    });
  }
  const signs = [...rows.join('')].map((sign, cell) => (shape.holes.includes(cell) ? '0' : sign));
  const unknown = signs.find((sign) => !(Number(sign) < shape.states));
  if (unknown) {
    // Translators: This follows "The goal in this link does not fit:".
    return refuse('it holds {sign}, but the board’s lights go from 0 to {most}.', {
      sign: quote(unknown),
      most: shape.states - 1,
    });
  }
  return accept(signs.map(Number));
}

/** A single row of 9, 16, 25… lights is taken to be a square board that has lost the dashes between its rows. */
export const isSquareBoardSize = (count: number): boolean =>
  Number.isInteger(Math.sqrt(count)) && Math.sqrt(count) >= PLAYED_SIDES.least;

/** Where dashes or the like separate the rows, a space is only a place where a mail program broke the line. */
const splitAtSeparators = (text: string): string[] =>
  /[-/,_|]/.test(text) ? text.replace(/\s/g, '').split(/[-/,_|]+/) : text.split(/\s+/);

function splitRows(text: string, press: PressShape | undefined): string[] {
  const rows = splitAtSeparators(text);
  if (rows.length > 1 || !isSquareBoardSize(text.length)) return rows;
  // A press shape in front is how `formatBoard` marks a board that really is a single row.
  if (press && text.length <= DRAWN_SIDES.most) return rows;
  return chunk([...text], Math.sqrt(text.length)).map((row) => row.join(''));
}
