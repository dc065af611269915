import { dayNumber, type LocalDate } from '@/lib/shared/dates';
import { lowest } from '@/lib/shared/lists';
import type { SwitchesResult } from './definition';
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

export interface Streaks {
  current: number;
  longest: number;
}

/** A date counts when its puzzle was won in an attempt started no later than that date. */
const countsForStreak = ({ daily, startedOn }: SwitchesResult): boolean => daily !== undefined && startedOn <= daily;

/** A streak lives until a whole day has been missed. A day that was won early joins it when that day comes. */
export function streaksOf(results: readonly SwitchesResult[], today: LocalDate): Streaks {
  const dates = new Set(results.flatMap((result) => (result.daily && countsForStreak(result) ? [result.daily] : [])));
  const days = [...dates]
    .filter((date) => date <= today)
    .sort()
    .map(dayNumber);
  let run = 0;
  let longest = 0;
  days.forEach((day, index) => {
    run = day === days[index - 1] + 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return { current: (days.at(-1) ?? -Infinity) >= dayNumber(today) - 1 ? run : 0, longest };
}

export function bestPresses(results: readonly SwitchesResult[]): number | undefined {
  return lowest(results.filter(({ helped }) => !helped).map(({ presses }) => presses));
}
