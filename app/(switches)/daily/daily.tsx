'use client';

import { type ReactElement, useMemo, useState } from 'react';
import { Stars, Thumbnail } from '@/app/(switches)/_board/pictures';
import { ButtonLink, IconButton, Link } from '@/components/button';
import { Readout, Readouts } from '@/components/game-layout';
import { useResults, useToday } from '@/components/hooks';
import { BACK, FORWARD } from '@/components/icons';
import { addDays, formatDate, type LocalDate, weekday } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { TODAYS_PUZZLE } from '@/lib/shared/routes';
import { capitalise } from '@/lib/shared/words';
import { switches } from '@/lib/switches/definition';
import { dailyBoard } from '@/lib/switches/puzzle';
import { filledBoard, PLAIN } from '@/lib/switches/rules';
import { starsBy } from '@/lib/switches/statistics';
import { type Days, type DayState, dayStates, longestStreak, markDays, streakOn } from '@/lib/switches/streak';
import { DAY_LABELS, DaySign, MakeUp, WEEKDAYS } from './days';

export function Daily(): ReactElement {
  const today = useToday();
  const results = useResults(switches);
  const days = useMemo(() => markDays(results ?? []), [results]);
  // This is today's date, but only once the results have been read too, so that no streak of 0 shows before then.
  const loadedToday = results && today;
  const board = useMemo(() => (today ? dailyBoard(today) : filledBoard(PLAIN, 0)), [today]);
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-[15rem_1fr] sm:gap-4 lg:grid-cols-[20rem_1fr]">
      <section className="card grid grid-cols-[minmax(0,6.5rem)_1fr] items-center gap-x-3 gap-y-2 p-3 sm:grid-cols-1 sm:content-center sm:gap-4 sm:p-4">
        <Thumbnail board={board} className="row-span-2 aspect-square w-full" />
        <Readouts className="gap-x-4">
          <Readout label="Streak" hook="streak" value={loadedToday && streakOn(days, loadedToday)} />
          <Readout label="Longest" value={loadedToday && longestStreak(days, loadedToday)} />
        </Readouts>
        <ButtonLink primary to={TODAYS_PUZZLE}>
          Play today’s
        </ButtonLink>
        <p className="col-span-full text-sm">
          {loadedToday && <MakeUp days={days} today={loadedToday} />}{' '}
          <span className="text-muted">Win each puzzle on its day, or the next.</span>
        </p>
      </section>
      <Calendar today={today} marked={days} stars={starsBy(results ?? [], ({ daily }) => daily)} />
    </div>
  );
}

const LEGEND_STATES: DayState[] = ['won', 'made-up', 'late', 'missed'];

const startOfMonth = (date: LocalDate): LocalDate => `${date.slice(0, 8)}01`;

interface CalendarProps {
  today: LocalDate | undefined;
  marked: Days;
  stars: Map<LocalDate, number>;
}

export function Calendar({ today, marked, stars }: CalendarProps): ReactElement {
  const [chosenMonth, setChosenMonth] = useState<LocalDate>();
  const month = chosenMonth ?? (today && startOfMonth(today));
  const isCurrentMonth = !today || month === startOfMonth(today);
  // The offset is in days from the 1st, so -1 always falls in the previous month and 31 in the next.
  const showMonthAtOffset = (days: number): void => setChosenMonth(month && startOfMonth(addDays(month, days)));
  const title = month ? formatDate(month, { month: 'long', year: 'numeric' }) : 'Calendar';
  const days = month
    ? range(31)
        .map((day) => addDays(month, day))
        .filter((date) => startOfMonth(date) === month)
    : [];
  const stateOf = dayStates(marked, today ?? '');

  return (
    <section className="card p-2 sm:p-4">
      <div className="flex items-center">
        <IconButton icon={BACK} label="Previous month" disabled={!month} onClick={() => showMonthAtOffset(-1)} />
        <h2 key={month && 'known'} aria-live="polite" className="flex-1 text-center text-lg font-bold">
          {title}
        </h2>
        <IconButton icon={FORWARD} label="Next month" disabled={isCurrentMonth} onClick={() => showMonthAtOffset(31)} />
      </div>
      <div aria-hidden className="grid grid-cols-7 gap-1 py-1 text-center text-xs font-medium text-muted">
        {WEEKDAYS.map((name, index) => (
          <span key={index}>{name}</span>
        ))}
      </div>
      <ol className="grid h-84 auto-rows-fr grid-cols-7 gap-1 text-center sm:h-96">
        {days.map((date) => (
          <li key={date} className="grid" style={{ gridColumnStart: weekday(date) + 1 }}>
            <Day month={title} date={date} today={today ?? date} state={stateOf(date)} stars={stars.get(date)} />
          </li>
        ))}
      </ol>
      <ul aria-label="Key" className="mt-2 flex flex-wrap justify-center gap-x-3 gap-y-1 text-xs text-muted sm:text-sm">
        {LEGEND_STATES.map((state) => (
          <li key={state} className="flex items-center gap-1">
            <DaySign state={state} className="size-4.5" />
            {capitalise(DAY_LABELS[state])}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface DayProps {
  /** The month and year in words, which a screen reader adds to the number of the day. */
  month: string;
  date: LocalDate;
  today: LocalDate;
  state: DayState;
  stars?: number;
}

function Day({ month, date, today, state, stars }: DayProps): ReactElement {
  const number = Number(date.slice(8));
  if (date > today && stars === undefined) return <span className="self-center text-muted">{number}</span>;
  return (
    <Link
      to={`/?daily=${date}`}
      aria-current={date === today ? 'date' : undefined}
      className={`flex flex-col items-center justify-center gap-px rounded-xl border-2 bg-raised font-semibold hover:border-accent ${date === today ? 'border-accent' : 'border-transparent'}`}
    >
      <span key={state} className="text-sm/4 sm:text-base/5">
        {number}
        <span className="sr-only">{state === 'open' ? ` ${month}` : ` ${month}, ${DAY_LABELS[state]}`}</span>
      </span>
      {state !== 'open' && <DaySign state={state} className="size-4.5 sm:size-5" />}
      {stars !== undefined && <Stars count={stars} size="size-2.5 sm:size-3.5" />}
    </Link>
  );
}
