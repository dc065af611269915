import { sum } from '@/lib/shared/lists';
import type { Random } from '@/lib/shared/random';
import { CELLS } from './rules';

/** Sixteen cells in reading order, each 0 or 1. It decides the whole game. */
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
