import { addDays, type LocalDate } from '@/lib/shared/dates';
import { highest } from '@/lib/shared/lists';
import type { SwitchesResult } from './definition';

/** How a daily was won: on its day or before, on the next day, or too late for the streak. */
export type DayMark = 'won' | 'made-up' | 'late';
export type Days = ReadonlyMap<LocalDate, DayMark>;

const MILESTONES = [7, 30, 100, 365];

const isCounted = (days: Days, date: LocalDate): boolean => (days.get(date) ?? 'late') !== 'late';

/** Gives each daily its best mark. An attempt belongs to the day on which it was started, not the day of the win. */
export function markDays(results: readonly SwitchesResult[]): Days {
  const days = new Map<LocalDate, DayMark>();
  for (const { daily, startedOn } of results) {
    if (!daily) continue;
    if (startedOn <= daily) days.set(daily, 'won');
    else if (!isCounted(days, daily)) days.set(daily, startedOn === addDays(daily, 1) ? 'made-up' : 'late');
  }
  return days;
}

/** How many days in a row count, up to and including this one. */
function streakEndingOn(days: Days, date: LocalDate): number {
  let run = 0;
  while (isCounted(days, addDays(date, -run))) run++;
  return run;
}

/**
 * A streak ends only when a whole day has been missed, so until today's puzzle is won it is counted up to yesterday. A
 * day that was won early joins the streak when that day comes.
 */
export const streakOn = (days: Days, today: LocalDate): number =>
  streakEndingOn(days, today) || streakEndingOn(days, addDays(today, -1));

export function longestStreak(days: Days, today: LocalDate): number {
  const endsStreak = (date: LocalDate): boolean => date === today || !isCounted(days, addDays(date, 1));
  const lastDays = [...days.keys()].filter((date) => date <= today && endsStreak(date));
  return highest(lastDays.map((date) => streakEndingOn(days, date))) ?? 0;
}

/** The streak that winning yesterday's puzzle would save, or 0 if it would save none. */
export function streakAtStake(days: Days, today: LocalDate): number {
  return days.has(addDays(today, -1)) ? 0 : streakEndingOn(days, addDays(today, -2));
}

/**
 * Returns the milestone that winning this date's puzzle has brought the streak to, if any. A make-up can join two
 * streaks into one, so the streak may have jumped past the milestone instead of landing on it.
 */
export function milestoneOf(days: Days, date: LocalDate, today: LocalDate): number | undefined {
  if (!isCounted(days, date) || date > today || date < addDays(today, -1)) return undefined;
  const before = streakEndingOn(days, date) - 1;
  return MILESTONES.find((milestone) => before < milestone && milestone <= streakOn(days, today));
}

export type DayState = DayMark | 'missed' | 'open';

/** Returns a function that gives each date's state. Days before the player's first daily do not count as missed. */
export function dayStates(days: Days, today: LocalDate): (date: LocalDate) => DayState {
  const first = [...days.keys()].filter((date) => isCounted(days, date)).sort()[0] ?? today;
  return (date) => {
    const mark = days.get(date);
    if (mark) return mark;
    return first < date && date < today ? 'missed' : 'open';
  };
}
