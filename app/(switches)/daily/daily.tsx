'use client';

import { type ReactElement, useMemo, useState } from 'react';
import { Stars, Thumbnail } from '@/app/(switches)/_board/pictures';
import { ButtonLink, IconButton, Link } from '@/components/button';
import { Readout, Readouts } from '@/components/game-layout';
import { useResults, useToday } from '@/components/hooks';
import { BACK, FORWARD } from '@/components/icons';
import { addDays, formatDate, type LocalDate, weekday } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { switches } from '@/lib/switches/definition';
import { dailyBoard } from '@/lib/switches/puzzle';
import { filledBoard, PLAIN } from '@/lib/switches/rules';
import { starsBy, streaksOf } from '@/lib/switches/statistics';

export function Daily(): ReactElement {
  const today = useToday();
  const results = useResults(switches);
  const streaks = today && results ? streaksOf(results, today) : undefined;
  const board = useMemo(() => (today ? dailyBoard(today) : filledBoard(PLAIN, 0)), [today]);
  return (
    <div className="grid gap-3 sm:grid-cols-[15rem_1fr] sm:gap-4">
      <section className="card grid grid-cols-[6.5rem_1fr] items-center gap-x-3 gap-y-2 p-3 sm:grid-cols-1 sm:content-center sm:gap-4 sm:p-4">
        <Thumbnail board={board} className="row-span-2 aspect-square w-full" />
        <Readouts className="gap-x-4">
          <Readout label="Streak" name="streak" value={streaks?.current} />
          <Readout label="Longest" value={streaks?.longest} />
        </Readouts>
        <ButtonLink primary to="/?daily=today">
          Play today’s
        </ButtonLink>
      </section>
      <Calendar today={today} stars={starsBy(results ?? [], ({ daily }) => daily)} />
    </div>
  );
}

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const startOfMonth = (date: LocalDate): LocalDate => `${date.slice(0, 8)}01`;

interface CalendarProps {
  today: LocalDate | undefined;
  stars: Map<LocalDate, number>;
}

export function Calendar({ today, stars }: CalendarProps): ReactElement {
  const [chosen, setChosen] = useState<LocalDate>();
  const month = chosen ?? (today && startOfMonth(today));
  const isLatest = !today || month === startOfMonth(today);
  const turn = (days: number): void => setChosen(month && startOfMonth(addDays(month, days)));
  const title = month ? formatDate(month, { month: 'long', year: 'numeric' }) : 'Calendar';
  const days = month
    ? range(31)
        .map((day) => addDays(month, day))
        .filter((date) => startOfMonth(date) === month)
    : [];

  return (
    <section className="card p-2 sm:p-4">
      <div className="flex items-center">
        <IconButton icon={BACK} label="Previous month" disabled={!month} onClick={() => turn(-1)} />
        <h2 key={month && 'known'} aria-live="polite" className="flex-1 text-center text-lg font-bold">
          {title}
        </h2>
        <IconButton icon={FORWARD} label="Next month" disabled={isLatest} onClick={() => turn(31)} />
      </div>
      <div aria-hidden className="grid grid-cols-7 gap-1 py-1 text-center text-xs font-medium text-muted">
        {WEEKDAYS.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <ol className="grid h-72 auto-rows-fr grid-cols-7 gap-1 text-center sm:h-80">
        {days.map((date) => (
          <li key={date} className="grid" style={{ gridColumnStart: weekday(date) + 1 }}>
            <Day month={title} date={date} today={today ?? date} stars={stars.get(date)} />
          </li>
        ))}
      </ol>
    </section>
  );
}

interface DayProps {
  /** In words, for a screen reader. */
  month: string;
  date: LocalDate;
  today: LocalDate;
  stars?: number;
}

function Day({ month, date, today, stars }: DayProps): ReactElement {
  const number = Number(date.slice(8));
  if (date > today && stars === undefined) return <span className="self-center text-muted">{number}</span>;
  return (
    <Link
      to={`/?daily=${date}`}
      aria-current={date === today ? 'date' : undefined}
      className={`flex flex-col items-center justify-center rounded-xl border-2 bg-raised font-semibold hover:border-accent ${date === today ? 'border-accent' : 'border-transparent'}`}
    >
      <span key={stars} className="leading-5">
        {number}
        <span className="sr-only"> {month}</span>
      </span>
      {stars !== undefined && <Stars count={stars} size="size-2.5 sm:size-3.5" />}
    </Link>
  );
}
