import { dayNumber, type LocalDate } from '@/lib/shared/dates';
import type { SwitchesResult } from './results';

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
