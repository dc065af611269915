import fc from 'fast-check';
import { range } from '@/lib/shared/lists';
import { knownBoard } from '@/lib/switches/puzzle';
import { boardSolvedBy } from '@/lib/switches/rules';

export const TODAY = '2027-01-15';
export const RING = knownBoard('00000-01110-01010-01110-00000');
export const CROSS = knownBoard('10001-01010-00100-01010-10001');
export const CROSS_SOLUTION = [2, 10, 14, 22];

const SIDES = range(7).map((index) => index + 3);
export const ALL_SHAPES = SIDES.flatMap((rows) =>
  SIDES.flatMap((columns) =>
    [false, true].flatMap((wrap) => [2, 3].map((states) => ({ rows, columns, wrap, states }))),
  ),
);

export const anyShape = fc.constantFrom(...ALL_SHAPES);
export const cellsOn = ({ rows, columns }) => fc.array(fc.nat(rows * columns - 1), { maxLength: 60, size: 'max' });
export const anyBoard = anyShape.chain((shape) => {
  const length = shape.rows * shape.columns;
  return fc
    .array(fc.nat(shape.states - 1), { minLength: length, maxLength: length })
    .map((lights) => ({ ...shape, lights }));
});
export const solvableBoard = anyShape.chain((shape) => cellsOn(shape).map((cells) => boardSolvedBy(shape, cells)));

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
