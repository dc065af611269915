import fc from 'fast-check';
import { cellCount } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { knownBoard } from '@/lib/switches/board-link';
import { shapeFor } from '@/lib/switches/layouts';
import { whyUnplayable } from '@/lib/switches/playable';
import {
  boardSolvedBy,
  boardWith,
  canWrap,
  isLit,
  PRESS_SHAPES,
  pressableCells,
  pressAll,
  switchesOf,
} from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';

export const TODAY = '2027-01-15';
export const RING = knownBoard('00000-01110-01010-01110-00000');
export const CROSS = knownBoard('10001-01010-00100-01010-10001');
export const CROSS_SOLUTION = [2, 10, 14, 22];

export const isWinnable = (board) => !isLit(board) && isLit(pressAll(board, shortestSolution(board)));

/** Every combination of wrapping, a press shape that can wrap, and two or three states. */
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

/** A shape with any rules, whose sides are within these bounds. A honeycomb or a wired board stops at 10. */
function shapesWithSides(min, max) {
  const side = fc.integer({ min, max });
  const states = fc.integer({ min: 2, max: 6 });
  return fc
    .record({ rows: side, columns: side, press: fc.constantFrom(...PRESS_SHAPES), wrap: fc.boolean(), states })
    .map((choice) => {
      const most = ['hex', 'wired'].includes(choice.press) ? 10 : max;
      return shapeFor({ ...choice, rows: Math.min(choice.rows, most), columns: Math.min(choice.columns, most) });
    })
    .chain(withHoles)
    .chain((shape) => (shape.wires ? withAnyWires(shape) : fc.constant(shape)))
    .filter((shape) => pressableCells(shape).length > 0);
}

function withAnyWires(shape) {
  const lights = switchesOf(shape);
  const targets = fc.subarray(lights, { maxLength: Math.min(6, lights.length) });
  const groups = shape.wires.map((_, cell) => (lights.includes(cell) ? targets : fc.constant([])));
  return fc.tuple(...groups).map((wires) => ({ ...shape, wires }));
}

export const anyShape = fc
  .oneof(fc.constantFrom(...ALL_SHAPES).chain(withHoles), shapesWithSides(3, 9))
  .filter((shape) => !whyUnplayable(shape));
export const cellsOn = (shape) => fc.array(fc.constantFrom(...pressableCells(shape)), { maxLength: 60, size: 'max' });
export const anyBoard = anyShape.chain(boardsOf);
export const solvableBoard = anyShape.chain((shape) => cellsOn(shape).map((cells) => boardSolvedBy(shape, cells)));

/** Of any size that the editor takes. */
export const drawnShape = shapesWithSides(1, 20);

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
