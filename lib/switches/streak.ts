import { addDays, dayNumber, type LocalDate } from '@/lib/shared/dates';
import type { SwitchesResult } from './definition';

export const STREAK_RULE = 'Win each puzzle on its day. Once in seven days, you can make one up the next day.';

/**
 * How a daily was won: in an attempt started on its day or before, as a make-up on the next day, or late. All but
 * `late` count for the streak.
 */
export type DayMark = 'won' | 'made-up' | 'late';
export type Days = ReadonlyMap<LocalDate, DayMark>;

const WEEK = 7;
const MILESTONES = [7, 30, 100, 365];

const isCounted = (days: Days, date: LocalDate): boolean => (days.get(date) ?? 'late') !== 'late';

/** A day can be made up only if no other day within six days of it has been. */
function mayMakeUp(days: Days, date: LocalDate): boolean {
  for (let offset = 1 - WEEK; offset < WEEK; offset++) {
    if (days.get(addDays(date, offset)) === 'made-up') return false;
  }
  return true;
}

/**
 * Works out how each daily was won. An attempt belongs to the day on which it was started, so a win just after midnight
 * still counts. Make-ups are granted in the order of the results, oldest first, so that a new win never takes away one
 * that has already been granted.
 */
export function markDays(results: readonly SwitchesResult[]): Days {
  const days = new Map<LocalDate, DayMark>();
  for (const { daily, startedOn } of results) {
    if (daily && startedOn <= daily) days.set(daily, 'won');
  }
  for (const { daily, startedOn } of results) {
    if (!daily || isCounted(days, daily)) continue;
    const isMadeUp = startedOn === addDays(daily, 1) && mayMakeUp(days, daily);
    days.set(daily, isMadeUp ? 'made-up' : 'late');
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
  return !days.has(yesterday) && mayMakeUp(days, yesterday) ? streakEndingOn(days, addDays(today, -2)) : 0;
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
