import fc from 'fast-check';
import { cellCount } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { knownBoard } from '@/lib/switches/board-link';
import { whyUnplayable } from '@/lib/switches/playable';
import { boardSolvedBy, boardWith, canWrap, isLit, PRESS_SHAPES, pressAll, switchesOf } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';

export const TODAY = '2027-01-15';
export const RING = knownBoard('00000-01110-01010-01110-00000');
export const CROSS = knownBoard('10001-01010-00100-01010-10001');
export const CROSS_SOLUTION = [2, 10, 14, 22];

export const isWinnable = (board) => !isLit(board) && isLit(pressAll(board, shortestSolution(board)));

/** Every combination of press shape, wrapping and states. */
export const ALL_RULES = PRESS_SHAPES.filter(canWrap).flatMap((press) =>
  [false, true].flatMap((wrap) => [2, 3].map((states) => ({ press, wrap, states, holes: [] }))),
);

const SIDES = range(7).map((index) => index + 3);
export const ALL_SHAPES = SIDES.flatMap((rows) =>
  SIDES.flatMap((columns) => ALL_RULES.map((rules) => ({ ...rules, rows, columns }))),
);

export const withHoles = (shape) =>
  fc
    .oneof(fc.constant([]), fc.subarray(range(cellCount(shape)), { maxLength: cellCount(shape) >> 1 }))
    .map((holes) => ({ ...shape, holes }));
export const boardsOf = (shape) =>
  fc
    .array(fc.nat(shape.states - 1), { minLength: cellCount(shape), maxLength: cellCount(shape) })
    .map((lights) => boardWith(shape, (cell) => lights[cell]));

export const anyShape = fc
  .constantFrom(...ALL_SHAPES)
  .chain(withHoles)
  .filter((shape) => !whyUnplayable(shape));
export const cellsOn = (shape) => fc.array(fc.constantFrom(...switchesOf(shape)), { maxLength: 60, size: 'max' });
export const anyBoard = anyShape.chain(boardsOf);
export const solvableBoard = anyShape.chain((shape) => cellsOn(shape).map((cells) => boardSolvedBy(shape, cells)));

/** Of any size that the editor takes. */
export const drawnShape = fc
  .tuple(fc.constantFrom(...ALL_RULES), fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 20 }))
  .chain(([rules, rows, columns]) => withHoles({ ...rules, rows, columns }));

export const ATTEMPT = { id: 'a', startedOn: TODAY, helped: false };
export const gameOn = (start, moves = []) => ({ puzzle: { start }, attempt: ATTEMPT, moves, undone: [] });

export const win = (fields = {}) => ({
  ...ATTEMPT,
  version: 1,
  game: 'switches',
  puzzle: 'board=cross',
  finishedAt: 1,
  presses: 4,
  par: 4,
  ...fields,
});
