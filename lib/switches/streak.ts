import { addDays, dayNumber, type LocalDate } from '@/lib/shared/dates';
import type { SwitchesResult } from './definition';

export const STREAK_RULE = 'Win each puzzle on its day. Once in seven days, you can make one up the next day.';

/** How a daily was won. All but `late` count for the streak. */
export type DayMark = 'won' | 'made-up' | 'late';
export type Days = ReadonlyMap<LocalDate, DayMark>;

const WEEK = 7;
const MILESTONES = [7, 30, 100, 365];

const isCounted = (days: Days, date: LocalDate): boolean => (days.get(date) ?? 'late') !== 'late';

function mayMakeUp(days: Days, date: LocalDate): boolean {
  for (let away = 1 - WEEK; away < WEEK; away++) if (days.get(addDays(date, away)) === 'made-up') return false;
  return true;
}

/**
 * An attempt belongs to the day on which it was started, so midnight costs nothing. Make-ups are granted in the order
 * of the results, oldest first, so that a later win never takes one away.
 */
export function markDays(results: readonly SwitchesResult[]): Days {
  const days = new Map<LocalDate, DayMark>();
  for (const { daily, startedOn } of results) if (daily && startedOn <= daily) days.set(daily, 'won');
  for (const { daily, startedOn } of results) {
    if (!daily || isCounted(days, daily)) continue;
    days.set(daily, startedOn === addDays(daily, 1) && mayMakeUp(days, daily) ? 'made-up' : 'late');
  }
  return days;
}

/** How many days in a row count, up to and including this one. */
function runTo(days: Days, date: LocalDate): number {
  let run = 0;
  while (isCounted(days, addDays(date, -run))) run++;
  return run;
}

/** A streak lives until a whole day has been missed. A day that was won early joins it when that day comes. */
export const streakOn = (days: Days, today: LocalDate): number => runTo(days, today) || runTo(days, addDays(today, -1));

export function longestStreak(days: Days, today: LocalDate): number {
  const counted = [...days.keys()].filter((date) => date <= today && isCounted(days, date)).sort();
  let run = 0;
  let longest = 0;
  counted.map(dayNumber).forEach((day, index, all) => {
    run = day === all[index - 1] + 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return longest;
}

/** The streak that winning yesterday's puzzle would save, or 0 if it would save none. */
export function streakAtStake(days: Days, today: LocalDate): number {
  const yesterday = addDays(today, -1);
  return !days.has(yesterday) && mayMakeUp(days, yesterday) ? runTo(days, addDays(today, -2)) : 0;
}

/** The round number that the win of this date has brought the streak to. A make-up can carry it past one. */
export function milestoneOf(days: Days, date: LocalDate, today: LocalDate): number | undefined {
  if (!isCounted(days, date) || date > today || date < addDays(today, -1)) return undefined;
  const before = runTo(days, date) - 1;
  return MILESTONES.find((milestone) => before < milestone && milestone <= streakOn(days, today));
}

export type DayState = DayMark | 'missed' | 'open';

/** Gives each date's state. No day is missed before the player's first daily. */
export function dayStates(days: Days, today: LocalDate): (date: LocalDate) => DayState {
  const first = [...days.keys()].filter((date) => isCounted(days, date)).sort()[0] ?? today;
  return (date) => days.get(date) ?? (first < date && date < today ? 'missed' : 'open');
}
