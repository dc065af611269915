import type { Message } from './messages';

/** A day on the player's own calendar, as `YYYY-MM-DD`. Such dates sort as text. */
export type LocalDate = string;

const DAY_MS = 86_400_000;

/** The number of days since 1970. They are counted in UTC, where no change of the clocks gives a day 23 or 25 hours. */
export const dayNumber = (date: LocalDate): number => Date.parse(`${date}T00:00:00Z`) / DAY_MS;

const dateOfDay = (day: number): LocalDate => new Date(day * DAY_MS).toISOString().slice(0, 10);

export function isLocalDate(text: string): boolean {
  if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(text)) return false;
  // This runs for each of thousands of results, so the slow check is skipped for the 28 days that every month has. A
  // day that a month lacks, such as 30 February, is read as a day of the next month, and so comes back with another
  // number.
  return text.slice(8) <= '28' || new Date(`${text}T00:00:00Z`).getUTCDate() === Number(text.slice(8));
}

export const addDays = (date: LocalDate, days: number): LocalDate => dateOfDay(dayNumber(date) + days);

/** 0 for Monday, up to 6 for Sunday. */
export const weekday = (date: LocalDate): number => (new Date(dayNumber(date) * DAY_MS).getUTCDay() + 6) % 7;

export function localDateOf(moment: Date): LocalDate {
  return dateOfDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS);
}

export function describeDate(date: LocalDate, parts: Intl.DateTimeFormatOptions): Message {
  return { kind: 'date', time: dayNumber(date) * DAY_MS, options: { ...parts, timeZone: 'UTC' } };
}

/** The real minutes until local midnight, rounded up. That is right even on a day when the clocks change. */
export function minutesToMidnight(moment: Date): number {
  const midnight = new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1);
  return Math.ceil((midnight.getTime() - moment.getTime()) / 60_000);
}
