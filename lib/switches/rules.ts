import { cellCount, type GridSize, positionOf } from '@/lib/shared/grid';
import { range, repeat } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { listCells, tally } from './counts';

/** The fewest and the most lights that a side of a board may have. */
export interface Sides {
  least: number;
  most: number;
}

export const PLAYED_SIDES: Sides = { least: 3, most: 9 };
export const DRAWN_SIDES: Sides = { least: 1, most: 20 };

export const fitsSides = ({ rows, columns }: GridSize, { least, most }: Sides): boolean =>
  Math.min(rows, columns) >= least && Math.max(rows, columns) <= most;

/** If a size is out of bounds, gives a label that says so. It can follow a colon, or in English “This board has”. */
export function sizeProblem({ rows, columns }: GridSize, sides: Sides): Message | undefined {
  if (fitsSides({ rows, columns }, sides)) return undefined;
  // Translators: A problem with a board, which other messages give after a colon. Each row has {columns} lights.
  return msg(
    '{rows, plural, one {# row} other {# rows}} of {columns}, but a board has {least} to {most} lights a side',
    { rows, columns, ...sides },
  );
}

/** A step down and across, and the same step turned by one, two and three right angles. */
// prettier-ignore
const fourWays = (down: number, across: number): number[][] =>
  [[down, across], [across, -down], [-down, -across], [-across, down]];

/** For each press shape that is the same everywhere, the steps from a pressed light to the others that it changes. */
const STEPS = {
  plus: fourWays(0, 1),
  diagonal: fourWays(1, 1),
  king: [...fourWays(0, 1), ...fourWays(1, 1)],
  knight: [...fourWays(1, 2), ...fourWays(2, 1)],
};

export const PRESS_SHAPES = ['plus', 'diagonal', 'king', 'knight', 'lines', 'hex', 'wired'] as const;
export type PressShape = (typeof PRESS_SHAPES)[number];

/** Only a press that is made of steps can go over an edge and come back at the other. */
export const canWrap = (press: PressShape): press is keyof typeof STEPS => press in STEPS;

export const STATE_COUNTS = [2, 3, 4, 5, 6];

/** Everything about a board but its lights: its size and its rules. Only a honeycomb, `hex`, has `rowLengths`. */
export interface Shape extends GridSize {
  press: PressShape;
  /** The cells that have no light and take no press, in reading order. */
  holes: readonly number[];
  /** Whether opposite edges are neighbours. */
  wrap: boolean;
  states: number;
  /** Only a `wired` board has this. For each cell, it lists the cells that a press there changes, in reading order. */
  wires?: readonly (readonly number[])[];
}

/** With more than three states, a light is drawn as a dial with a pointer and a number. */
export const hasDials = ({ states }: BoardRules): boolean => states > 3;

/** A honeycomb or a wired board is limited by its number of cells, and can be played however they are laid out. */
export const hasFreeLayout = ({ press }: BoardRules): boolean => press === 'hex' || press === 'wired';
export const MOST_CELLS_IN_FREE_LAYOUT = 100;

/** If no board can have this size, gives a label that says so, as `sizeProblem` does. */
export function whyTooLarge(shape: GridSize & BoardRules): Message | undefined {
  const cells = cellCount(shape);
  if (!hasFreeLayout(shape) || cells <= MOST_CELLS_IN_FREE_LAYOUT) return sizeProblem(shape, DRAWN_SIDES);
  // Translators: A problem with a board, which other messages give after a colon. The number counts both together.
  return msg(
    '{cells, plural, one {{cells} light or hole} other {{cells} lights and holes}}, but a honeycomb or a wired board has at most {most}',
    { cells, most: MOST_CELLS_IN_FREE_LAYOUT },
  );
}

export interface Board extends Shape {
  /** Each light's value in reading order, from 0 (dark) up to `states - 1` (lit). The value of a hole is always 0. */
  lights: readonly number[];
}

/** The part of a shape that applies to a board of any size. */
export type BoardRules = Omit<Shape, keyof GridSize | 'wires'>;

export const rulesOf = ({ press, wrap, states }: BoardRules): BoardRules => ({ press, wrap, states });

export const PLAIN: Shape = { rows: 5, columns: 5, press: 'plus', holes: [], wrap: false, states: 2 };

/** Whether a board of any size has the first rule and no other: the plus, two states, no holes and no wrapping. */
export const hasPlainRules = ({ press, holes, wrap, states }: Shape): boolean =>
  press === 'plus' && holes.length === 0 && !wrap && states === 2;

export const isSwitch = (shape: Shape, cell: number): boolean =>
  Number.isInteger(cell) && cell >= 0 && cell < cellCount(shape) && !shape.holes.includes(cell);

export const switchesOf = (shape: Shape): number[] => range(cellCount(shape)).filter((cell) => isSwitch(shape, cell));

/** A light with no wires cannot be pressed. */
export const canPress = (shape: Shape, cell: number): boolean =>
  isSwitch(shape, cell) && (!shape.wires || affectedCells(shape, cell).length > 0);

export const pressableCells = (shape: Shape): number[] =>
  range(cellCount(shape)).filter((cell) => canPress(shape, cell));

export function boardWith(shape: Shape, lightAt: (cell: number) => number): Board {
  return { ...shape, lights: range(cellCount(shape)).map((cell) => (shape.holes.includes(cell) ? 0 : lightAt(cell))) };
}

export const filledBoard = (shape: Shape, light: number): Board => boardWith(shape, () => light);

export const litBoard = (shape: Shape): Board => filledBoard(shape, shape.states - 1);

/**
 * How a cell looks: `half` is any state between dark and lit. These are ids, which the styles match. The words for a
 * player are in `describe.ts`.
 */
export type CellState = 'dark' | 'half' | 'lit' | 'hole';

export function lightStateOf({ states }: Shape, light: number): CellState {
  if (light === 0) return 'dark';
  return light === states - 1 ? 'lit' : 'half';
}

export const cellStateOf = (board: Board, cell: number): CellState =>
  board.holes.includes(cell) ? 'hole' : lightStateOf(board, board.lights[cell]);

export const isLit = ({ lights, states, holes }: Board): boolean =>
  lights.every((light, cell) => light === states - 1 || holes.includes(cell));

/** The cells whose lights a press changes. Each is listed once, even if wrapping leads to it twice. */
export function affectedCells(shape: Shape, cell: number): number[] {
  const { holes } = shape;
  return holes.includes(cell) ? [] : cellsOrHolesAffected(shape, cell).filter((other) => !holes.includes(other));
}

function cellsOrHolesAffected(shape: Shape, cell: number): readonly number[] {
  const { press, wires } = shape;
  if (press === 'wired') return wires?.[cell] ?? [];
  if (press === 'lines') return cellsWhere(shape, cell, (down, across) => down === 0 || across === 0);
  // The rows of a honeycomb are offset by half a light, so the lights above and below are half a light across.
  if (press === 'hex') return cellsWhere(shape, cell, (down, across) => down <= 1 && across <= 1);
  return cellsAfterSteps(shape, cell, STEPS[press]);
}

/** The cells that pass a test of how far they are from one cell. Neither distance is ever negative. */
function cellsWhere(size: GridSize, cell: number, test: (down: number, across: number) => boolean): number[] {
  const from = positionOf(size, cell);
  const cells = [];
  for (let other = 0, count = cellCount(size); other < count; other++) {
    const { row, fromLeft } = positionOf(size, other);
    if (test(Math.abs(row - from.row), Math.abs(fromLeft - from.fromLeft))) cells.push(other);
  }
  return cells;
}

function cellsAfterSteps({ rows, columns, wrap }: Shape, cell: number, steps: number[][]): number[] {
  const cells = new Set([cell]);
  for (const [down, across] of steps) {
    const row = Math.floor(cell / columns) + down;
    const column = (cell % columns) + across;
    const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    if (isInside || wrap) cells.add(modulo(row, rows) * columns + modulo(column, columns));
  }
  return [...cells];
}

/** The cells whose presses change a light. With wiring, these may differ from those that its own press changes. */
export const pressesAffecting = (shape: Shape, light: number): number[] =>
  switchesOf(shape).filter((cell) => affectedCells(shape, cell).includes(light));

/** Unlike `%`, this never gives a negative number. */
export const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;

/** How many lights a press changes when no edge or hole is in its way. */
export function lightsPerPress(shape: Shape): number {
  if (canWrap(shape.press)) return 1 + STEPS[shape.press].length;
  return Math.max(...switchesOf(shape).map((cell) => cellsOrHolesAffected(shape, cell).length));
}

export function pressAll(board: Board, cells: readonly number[]): Board {
  const lights = [...board.lights];
  // With six states a cell may be listed many times, so its presses are counted and made together.
  const counts = new Map<number, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  for (const [cell, times] of counts) {
    for (const light of affectedCells(board, cell)) lights[light] = (lights[light] + times) % board.states;
  }
  return { ...board, lights };
}

/** Returns the board that these presses would solve. */
export function boardSolvedBy(shape: Shape, cells: readonly number[]): Board {
  const { lights } = pressAll(filledBoard(shape, 0), cells);
  return boardWith(shape, (cell) => shape.states - 1 - lights[cell]);
}

/** Returns the same presses in reading order, without the repeats that cancel, such as pairs with two states. */
export const netPresses = (shape: Shape, presses: readonly number[]): number[] =>
  listCells(tally(cellCount(shape), presses, shape.states));

/**
 * Returns the presses of a plan that remain after these moves. A move that was not in the plan adds the presses that
 * cancel it, since pressing a cell once for each state changes nothing.
 */
export const remainingPresses = (shape: Shape, plan: readonly number[], moves: readonly number[]): number[] =>
  netPresses(shape, [...plan, ...repeat(moves, shape.states - 1)]);

export function starsFor(presses: number, par: number): 1 | 2 | 3 {
  if (presses <= par) return 3;
  return presses <= par + 4 ? 2 : 1;
}
