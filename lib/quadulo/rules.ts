import { range, sum } from '@/lib/shared/lists';
import type { Random } from '@/lib/shared/random';

export const SIZE = { rows: 4, columns: 4 } as const;
export const CELLS = range(SIZE.rows * SIZE.columns);
/** The numbers that are picked, in turn. */
export const CYCLE = [1, 2, 3, 4];
export const BLOCKS_PER_LEVEL = 16;
const FIRST_LIMIT = 5;
const LAST_LIMIT = 9;

/** The required number, the level and the limit all follow from `cleared`. */
export interface Position {
  /** The number in each cell, in reading order. An empty cell holds 0. */
  values: readonly number[];
  /** The cells that have been picked since the last 1, including that one. They are shown in grey. */
  unavailable: readonly number[];
  /** How many blocks have been picked, which is also the score. */
  cleared: number;
}

/** Why a cell cannot be picked. */
export type Objection = 'unavailable' | 'wrong' | 'over';

export const requiredOf = ({ cleared }: Position): number => (cleared % CYCLE.length) + 1;

export const levelOf = ({ cleared }: Pick<Position, 'cleared'>): number => Math.floor(cleared / BLOCKS_PER_LEVEL) + 1;

/** Whether the last move raised the level. */
export const isNewLevel = ({ cleared }: Position): boolean => cleared > 0 && cleared % BLOCKS_PER_LEVEL === 0;

export const limitOf = (position: Position): number => Math.min(FIRST_LIMIT + levelOf(position) - 1, LAST_LIMIT);

export const rowOf = (cell: number): number => Math.floor(cell / SIZE.columns);
export const columnOf = (cell: number): number => cell % SIZE.columns;

/** Picking a cell adds to every cell for which this is true, including itself. */
export const sharesRowOrColumn = (a: number, b: number): boolean =>
  rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b);

export function canPick(position: Position, cell: number): boolean {
  return position.values[cell] === requiredOf(position) && !position.unavailable.includes(cell);
}

export const choicesOf = (position: Position): number[] => CELLS.filter((cell) => canPick(position, cell));

export const isOver = (position: Position): boolean => choicesOf(position).length === 0;

/** Undefined for a cell that can be picked. An empty cell counts as unavailable, as in the original game. */
export function objectionTo(position: Position, cell: number): Objection | undefined {
  if (canPick(position, cell)) return undefined;
  if (isOver(position)) return 'over';
  return position.values[cell] === 0 || position.unavailable.includes(cell) ? 'unavailable' : 'wrong';
}

/** The position after a move that `canPick` allows. */
export function pick(position: Position, cell: number): Position {
  const required = requiredOf(position);
  const limit = limitOf(position);
  const raise = (value: number): number => (value + required > limit ? value + required - limit : value + required);
  return {
    values: position.values.map((value, other) => (sharesRowOrColumn(cell, other) ? raise(value) : value)),
    unavailable: required === 1 ? [cell] : [...position.unavailable, cell],
    cleared: position.cleared + 1,
  };
}

/** The starting grid: sixteen cells in reading order, each 0 or 1. Nothing after the start is random. */
export type Start = readonly number[];

export const FEWEST_ONES = 7;
export const MOST_ONES = 14;

export const isFairStart = (start: Start): boolean => sum(start) >= FEWEST_ONES && sum(start) <= MOST_ONES;

export function drawStart(random: Random): Start {
  for (;;) {
    const start = CELLS.map(() => random(2));
    if (isFairStart(start)) return start;
  }
}
