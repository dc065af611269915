import { range } from '@/lib/shared/lists';
import { listCells } from './counts';
import { eliminate, solutionCount } from './elimination';
import { netPresses, type Shape } from './rules';

/** More than this cannot be tried one by one. */
const FEW = 16;

/** The cells of each press pattern that changes nothing, the empty one first. Undefined where there are too many. */
export function fewQuietPatterns(shape: Shape): number[][] | undefined {
  if (solutionCount(shape) > FEW) return undefined;
  return eliminate(shape)
    .quiet.map(listCells)
    .reduce<number[][]>(
      (patterns, basis) =>
        range(shape.states).flatMap((times) =>
          patterns.map((pattern) => netPresses(shape, [...pattern, ...range(times).flatMap(() => basis)])),
        ),
      [[]],
    );
}
