import type { SwitchesResult } from './results';
import { starsFor } from './rules';

/** 0 stands for a puzzle that was completed only with help. */
export function starsBy<Key>(
  results: readonly SwitchesResult[],
  keyOf: (result: SwitchesResult) => Key | undefined,
): Map<Key, number> {
  const stars = new Map<Key, number>();
  for (const result of results) {
    const key = keyOf(result);
    const earned = result.helped ? 0 : starsFor(result.presses, result.par);
    if (key !== undefined) stars.set(key, Math.max(stars.get(key) ?? 0, earned));
  }
  return stars;
}

export function describeStars(stars: number | undefined): string {
  if (stars === undefined) return 'not solved';
  return stars === 0 ? 'solved with help' : `${stars} of 3 stars`;
}

const BARS: [label: string, most: number][] = [
  ['Par', 0],
  ['+1–2', 2],
  ['+3–4', 4],
  ['+5–8', 8],
  ['+9–16', 16],
  ['+17…', Infinity],
];

/** How many unhelped wins took how many presses over par. The first bar is wins at par. */
export function pressesOverPar(results: readonly SwitchesResult[]): { label: string; count: number }[] {
  const bars = BARS.map(([label]) => ({ label, count: 0 }));
  for (const { helped, presses, par } of results) {
    if (!helped) bars[BARS.findIndex(([, most]) => presses - par <= most)].count++;
  }
  return bars;
}
