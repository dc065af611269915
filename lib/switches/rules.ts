import type { GridSize } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { plural } from '@/lib/shared/words';
import { listCells, tally } from './counts';

/** The fewest and the most lights that a side of a board may have. */
export interface Sides {
  least: number;
  most: number;
}

export const PLAYED_SIDES: Sides = { least: 3, most: 9 };
export const DRAWN_SIDES: Sides = { least: 1, most: 20 };

/** If a size is out of bounds, says so in words that complete “This board has …”. */
export function sizeProblem({ rows, columns }: GridSize, { least, most }: Sides, what = 'a board'): string | undefined {
  if (Math.min(rows, columns) >= least && Math.max(rows, columns) <= most) return undefined;
  return `${plural(rows, 'row')} of ${columns}, but ${what} has ${least} to ${most} lights a side`;
}

/** A step down and across, and the same step turned by one, two and three right angles. */
// prettier-ignore
const fourWays = (down: number, across: number): number[][] =>
  [[down, across], [across, -down], [-down, -across], [-across, down]];

/**
 * The steps from a pressed light to the other lights that it changes. Every step comes with its opposite, so if
 * pressing A changes B, then pressing B changes A. The solver relies on that symmetry.
 */
const STEPS = {
  plus: fourWays(0, 1),
  diagonal: fourWays(1, 1),
  king: [...fourWays(0, 1), ...fourWays(1, 1)],
  knight: [...fourWays(1, 2), ...fourWays(2, 1)],
};

export type PressShape = keyof typeof STEPS;
export const PRESS_SHAPES = Object.keys(STEPS) as PressShape[];

/** The side of the smallest board that shows a whole press. */
export const spanOf = (press: PressShape): number => 2 * Math.max(...STEPS[press].flat()) + 1;

/** Everything about a board but its lights: its size and its rules. */
export interface Shape extends GridSize {
  press: PressShape;
  /** The cells that have no light and take no press, in reading order. */
  holes: readonly number[];
  /** Whether opposite edges are neighbours. */
  wrap: boolean;
  states: 2 | 3;
}

export interface Board extends Shape {
  /** Each light's value in reading order, from 0 (dark) up to `states - 1` (lit). The value of a hole is always 0. */
  lights: readonly number[];
}

/** The part of a shape that applies to a board of any size. */
export type BoardRules = Omit<Shape, keyof GridSize>;

export const rulesOf = ({ press, wrap, states }: BoardRules): BoardRules => ({ press, wrap, states });

export const PLAIN: Shape = { rows: 5, columns: 5, press: 'plus', holes: [], wrap: false, states: 2 };

/** Whether a board of any size has the first rule and no other: the plus, two states, no holes and no wrapping. */
export const hasPlainRules = ({ press, holes, wrap, states }: Shape): boolean =>
  press === 'plus' && holes.length === 0 && !wrap && states === 2;

export const cellCount = ({ rows, columns }: GridSize): number => rows * columns;

export const isSwitch = (shape: Shape, cell: number): boolean =>
  Number.isInteger(cell) && cell >= 0 && cell < cellCount(shape) && !shape.holes.includes(cell);

export const switchesOf = (shape: Shape): number[] => range(cellCount(shape)).filter((cell) => isSwitch(shape, cell));

export function boardWith(shape: Shape, lightAt: (cell: number) => number): Board {
  return { ...shape, lights: range(cellCount(shape)).map((cell) => (shape.holes.includes(cell) ? 0 : lightAt(cell))) };
}

export const filledBoard = (shape: Shape, light: number): Board => boardWith(shape, () => light);

export const litBoard = (shape: Shape): Board => filledBoard(shape, shape.states - 1);

/** How a cell looks. These are ids, which the styles match. The words for a player are in `describe.ts`. */
export type CellState = 'dark' | 'half' | 'lit' | 'hole';

export function lightStateOf({ states }: Shape, light: number): CellState {
  if (light === 0) return 'dark';
  return light === states - 1 ? 'lit' : 'half';
}

export const cellStateOf = (board: Board, cell: number): CellState =>
  board.holes.includes(cell) ? 'hole' : lightStateOf(board, board.lights[cell]);

export const isLit = ({ lights, states, holes }: Board): boolean =>
  lights.every((light, cell) => light === states - 1 || holes.includes(cell));

/** The cells whose lights a press changes, its own first. A cell that wrapping leads to twice is listed once. */
export function affectedCells({ rows, columns, press, holes, wrap }: Shape, cell: number): number[] {
  const affected = new Set([cell]);
  for (const [down, across] of STEPS[press]) {
    const row = Math.floor(cell / columns) + down;
    const column = (cell % columns) + across;
    const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    if (isInside || wrap) affected.add(modulo(row, rows) * columns + modulo(column, columns));
  }
  return [...affected].filter((other) => !holes.includes(other));
}

/** Unlike `%`, this never gives a negative number. */
export const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;

/** How many lights a press changes when no edge or hole is in its way. */
export const lightsPerPress = ({ press }: BoardRules): number => 1 + STEPS[press].length;

export function pressAll(board: Board, cells: readonly number[]): Board {
  const lights = [...board.lights];
  for (const cell of cells) {
    for (const light of affectedCells(board, cell)) lights[light] = (lights[light] + 1) % board.states;
  }
  return { ...board, lights };
}

/**
 * Returns the presses that cancel these. Pressing a cell `states` times changes nothing, so one press is cancelled by
 * one more with two states, and by two more with three.
 */
const inversePresses = ({ states }: Shape, cells: readonly number[]): readonly number[] =>
  states === 2 ? cells : [...cells, ...cells];

/** Returns the board that these presses would solve. */
export const boardSolvedBy = (shape: Shape, cells: readonly number[]): Board =>
  pressAll(litBoard(shape), inversePresses(shape, cells));

/** Returns the same presses in reading order, without the repeats that cancel: pairs, or triples with three states. */
export const netPresses = (shape: Shape, presses: readonly number[]): number[] =>
  listCells(tally(cellCount(shape), presses, shape.states));

/**
 * Returns the presses of a plan that remain after these moves. A move that was not in the plan adds the presses that
 * cancel it.
 */
export const remainingPresses = (shape: Shape, plan: readonly number[], moves: readonly number[]): number[] =>
  netPresses(shape, [...plan, ...inversePresses(shape, moves)]);

export function starsFor(presses: number, par: number): 1 | 2 | 3 {
  if (presses <= par) return 3;
  return presses <= par + 4 ? 2 : 1;
}
