import { type ReactElement, useState } from 'react';
import { FirstTryMark, Stars } from '@/app/(switches)/_board/pictures';
import { IconButton, Link } from '@/components/button';
import { BACK, BOLT, FORWARD, Icon, SPIRAL, SUN } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { addDays, describeDate, type LocalDate } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { joinWithCommas, type Message, msg } from '@/lib/shared/messages';
import type { Translator } from '@/lib/shared/translator';
import { capitalise } from '@/lib/shared/words';
import type { SwitchesResult } from '@/lib/switches/definition';
import { DAILY_LABELS } from '@/lib/switches/describe';
import { parsOnFirstTry } from '@/lib/switches/first-tries';
import { DAILY_KINDS, type DailyKind, dailyQueryOf, formatDailyQuery } from '@/lib/switches/puzzle';
import { starsBy } from '@/lib/switches/statistics';
import { type Days, type DayState, dayStates } from '@/lib/switches/streak';
import { DAY_LABELS, DaySign, placeInWeek, weekOf } from './days';

const LEGEND_STATES: DayState[] = ['won', 'made-up', 'late', 'missed'];

const KIND_ICONS: Record<DailyKind, string> = { twist: SPIRAL, classic: SUN };

// Translators: Each day of the calendar has the Twist's button above the Classic's.
const KIND_PLACES: Record<DailyKind, Message> = { twist: msg('Twist, above'), classic: msg('Classic, below') };

/** The headings are the same for every week, and the prerendered page has no date to take one from. */
const ANY_DATE: LocalDate = '2024-01-01';

/** Some languages, such as Arabic, have no names that are short enough for a column, and get one letter a day. */
function weekdayHeadings(t: Translator): string[] {
  const namesOf = (weekday: 'short' | 'narrow'): string[] =>
    weekOf(ANY_DATE, t.language).map((date) => t(describeDate(date, { weekday })));
  return namesOf('short').some(({ length }) => length > 4) ? namesOf('narrow') : namesOf('short');
}

const startOfMonth = (date: LocalDate): LocalDate => `${date.slice(0, 8)}01`;

interface CalendarProps {
  today: LocalDate | undefined;
  marked: Days;
  results: readonly SwitchesResult[];
}

export function Calendar({ today, marked, results }: CalendarProps): ReactElement {
  const t = useTranslator();
  const [chosenMonth, setChosenMonth] = useState<LocalDate>();
  const month = chosenMonth ?? (today && startOfMonth(today));
  const isCurrentMonth = !today || month === startOfMonth(today);
  // The offset is in days from the 1st, so -1 always falls in the previous month and 31 in the next.
  const showMonthAtOffset = (days: number): void => setChosenMonth(month && startOfMonth(addDays(month, days)));
  const title = month ? t(describeDate(month, { month: 'long', year: 'numeric' })) : t('Calendar');
  const days = month
    ? range(31)
        .map((day) => addDays(month, day))
        .filter((date) => startOfMonth(date) === month)
    : [];
  const stateOf = dayStates(marked, today ?? '');
  const rewards = { stars: starsBy(results, dailyQueryOf), firstTryMarks: parsOnFirstTry(results, dailyQueryOf) };

  return (
    <section className="card p-2 sm:p-4">
      <div className="flex items-center rtl:[&_svg]:-scale-x-100">
        <IconButton icon={BACK} label={t('Previous month')} disabled={!month} onClick={() => showMonthAtOffset(-1)} />
        <h2 key={month && 'known'} aria-live="polite" className="flex-1 text-center text-lg font-bold">
          {title}
        </h2>
        <IconButton
          icon={FORWARD}
          label={t('Next month')}
          disabled={isCurrentMonth}
          onClick={() => showMonthAtOffset(31)}
        />
      </div>
      <div aria-hidden className="grid grid-cols-7 gap-1 py-1 text-center text-xs font-medium text-muted">
        {weekdayHeadings(t).map((heading, index) => (
          <span key={index}>{heading}</span>
        ))}
      </div>
      <ol className="grid auto-rows-[minmax(2.25rem,auto)] grid-cols-7 gap-0.5 text-center sm:gap-1">
        {days.map((date) => (
          <li key={date} className="grid" style={{ gridColumnStart: placeInWeek(date, t.language) + 1 }}>
            <Day date={date} today={today ?? date} state={stateOf(date)} {...rewards} />
          </li>
        ))}
      </ol>
      {month && <Key />}
    </section>
  );
}

function Key(): ReactElement {
  const t = useTranslator();
  return (
    <ul
      aria-label={t('Key', { context: 'legend' })}
      className="mt-2 flex flex-wrap justify-center gap-x-3 gap-y-1 text-xs text-muted sm:text-sm"
    >
      {LEGEND_STATES.map((state) => (
        <li key={state} className="flex items-center gap-1">
          <DaySign state={state} className="size-4.5" />
          {capitalise(t(DAY_LABELS[state]))}
        </li>
      ))}
      {DAILY_KINDS.map((kind) => (
        <li key={kind} className="flex items-center gap-1">
          <Icon path={KIND_ICONS[kind]} className="size-4.5" />
          {t(KIND_PLACES[kind])}
        </li>
      ))}
      <li className="flex items-center gap-1">
        <Icon path={BOLT} className="size-4.5 fill-current text-accent" />
        {t('Par on the first try')}
      </li>
    </ul>
  );
}

interface DayProps {
  date: LocalDate;
  today: LocalDate;
  state: DayState;
  /** These two know a daily by the query of its link. */
  stars: ReadonlyMap<string, number>;
  firstTryMarks: ReadonlySet<string>;
}

/** A day shows how it counts for the streak, and has a link to each of its two puzzles. */
function Day({ date, today, state, stars, firstTryMarks }: DayProps): ReactElement {
  const t = useTranslator();
  const number = Number(date.slice(8));
  if (date > today && state === 'open') return <span className="pt-0.5 text-sm/5 text-muted">{number}</span>;
  const dayName = joinWithCommas([
    describeDate(date, { day: 'numeric', month: 'long', year: 'numeric' }),
    state !== 'open' && DAY_LABELS[state],
  ]);

  function linkTo(kind: DailyKind): ReactElement {
    const query = formatDailyQuery(kind, date);
    const count = stars.get(query);
    return (
      <Link
        key={kind}
        to={`/?${query}`}
        aria-current={date === today ? 'date' : undefined}
        className="relative flex items-center justify-center rounded-lg border border-line bg-raised hover:border-accent"
      >
        <span className="sr-only">{t(joinWithCommas([dayName, DAILY_LABELS[kind]]))}</span>
        <Icon
          path={KIND_ICONS[kind]}
          className={`size-4 text-muted ${count === undefined ? '' : 'me-0.5 max-lg:hidden'}`}
        />
        {count !== undefined && <Stars count={count} size="size-2.5 sm:size-3" />}
        {firstTryMarks.has(query) && (
          <span className="flex max-sm:absolute max-sm:-end-0.5 max-sm:-top-1">
            <FirstTryMark size="size-3" />
          </span>
        )}
      </Link>
    );
  }

  return (
    <div
      className={`grid h-18.5 grid-rows-[1.375rem_1fr_1fr] gap-px rounded-lg sm:h-21 ${date === today ? 'outline-2 outline-accent' : ''}`}
    >
      <span aria-hidden className="flex items-center justify-center gap-0.5 text-sm/4 font-semibold sm:gap-1">
        {number}
        {state !== 'open' && <DaySign state={state} className="size-4 sm:size-4.5" />}
      </span>
      {DAILY_KINDS.map(linkTo)}
    </div>
  );
}
