import type { LocalDate } from './dates';

/** One go at a puzzle. Its result is stored under its id, so it counts once however often it is reloaded. */
export interface Attempt {
  id: string;
  startedOn: LocalDate;
  helped: boolean;
}
