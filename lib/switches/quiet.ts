import { range, repeat } from '@/lib/shared/lists';
import { listCells } from './counts';
import { eliminate, solutionCount } from './elimination';
import { netPresses, type Shape } from './rules';

/** A player tries the patterns one by one, so they are offered only if there are at most this many. */
const MOST_PATTERNS = 16;

/**
 * Lists the cells of every quiet pattern, which is a set of presses that changes no light. The empty pattern comes
 * first. Returns undefined if there are too many.
 */
export function fewQuietPatterns(shape: Shape): number[][] | undefined {
  if (solutionCount(shape) > MOST_PATTERNS) return undefined;
  let patterns: number[][] = [[]];
  // Every pattern is a combination of the basis, so add each multiple of each basis pattern to those found so far.
  // Going from the last keeps the letters that the 5×5's patterns were released with.
  for (const { row, order } of [...eliminate(shape).quiet].reverse()) {
    const multiples = range(order).map((times) => repeat(listCells(row), times));
    patterns = multiples.flatMap((multiple) => patterns.map((pattern) => netPresses(shape, [...pattern, ...multiple])));
  }
  return patterns;
}
