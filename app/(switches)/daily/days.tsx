// The components that show the daily streak. Home, the screen after a win and the calendar share them.
import { type ReactElement, useEffect, useState } from 'react';
import * as v from 'valibot';
import { Link } from '@/components/button';
import { useClock } from '@/components/hooks';
import { CHECK, CLOCK_HANDS, CLOSE, FLAME, Icon, UNDO } from '@/components/icons';
import { Sentence, useTranslator } from '@/components/language';
import { preference } from '@/lib/platform/preferences';
import { addDays, describeDate, type LocalDate, minutesToMidnight, weekday } from '@/lib/shared/dates';
import { firstWeekdayOf, type Language } from '@/lib/shared/languages';
import { range } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { PAGES } from '@/lib/shared/routes';
import type { SwitchesResult } from '@/lib/switches/definition';
import { dailyKindOf, formatDailyQuery } from '@/lib/switches/puzzle';
import { type Days, type DayState, dayStates, streakAtStake } from '@/lib/switches/streak';

/** Counts from 0, the day on which the language's week starts. This is for layout only, and no rule may use it. */
export const placeInWeek = (date: LocalDate, language: Language): number =>
  (weekday(date) - firstWeekdayOf(language) + 7) % 7;

/** The seven days of the week that contains `date`. */
export function weekOf(date: LocalDate, language: Language): LocalDate[] {
  const first = addDays(date, -placeInWeek(date, language));
  return range(7).map((day) => addDays(first, day));
}

const DAY_ICONS: Record<DayState, string> = { won: CHECK, 'made-up': UNDO, late: CLOCK_HANDS, missed: CLOSE, open: '' };

export const DAY_LABELS: Record<DayState, Message> = {
  won: msg('won', { context: 'day' }),
  // Translators: The day's puzzle was won on the next day, which still counts for the streak.
  'made-up': msg('made up', { context: 'day' }),
  // Translators: The day's puzzle was won too late to count for the streak.
  late: msg('late', { context: 'day' }),
  missed: msg('missed', { context: 'day' }),
  open: msg('not played', { context: 'day' }),
};

/** Each state has its own icon as well as its own colour, so that it can be told without seeing colour. */
export function DaySign({ state, className }: { state: DayState; className: string }): ReactElement {
  return (
    <span className={`day-sign ${className}`} data-day={state}>
      <Icon path={DAY_ICONS[state]} className="size-3/4 stroke-3" />
    </span>
  );
}

type WeekProps = { days: Days; date: LocalDate; today: LocalDate };

/** Shows the state of each day in the week that contains `date`. */
export function Week({ days, date, today }: WeekProps): ReactElement {
  const t = useTranslator();
  const stateOf = dayStates(days, today);
  return (
    <ol aria-label={t('The week')} className="flex gap-0.5 min-[22rem]:gap-1">
      {weekOf(date, t.language).map((day, index) => {
        const name = describeDate(day, { weekday: 'short' });
        return (
          <li key={index} aria-current={day === date && 'date'} title={t(name)}>
            <DaySign state={stateOf(day)} className="size-4 min-[22rem]:size-5" />
            {/* Translators: A day of the week and how it went, such as "Mon: won". */}
            <span className="sr-only">
              {t('{weekday}: {state}', { weekday: name, state: DAY_LABELS[stateOf(day)] })}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function Streak({ days }: { days: number }): ReactElement {
  const t = useTranslator();
  if (days === 0) return <span className="text-muted">{t('No streak now')}</span>;
  return (
    <b className="inline-flex items-center gap-0.5 whitespace-nowrap">
      <Icon path={FLAME} className="size-4 fill-current text-gold" />
      <span>
        <Sentence
          text="{days, plural, one {<count>{days}</count>-day streak} other {<count>{days}</count>-day streak}}"
          values={{ days, count: (part) => <span data-readout="streak">{part}</span> }}
        />
      </span>
    </b>
  );
}

const minutesLeft = (): number => minutesToMidnight(new Date());

export function Countdown(): ReactElement {
  const t = useTranslator();
  const left = useClock(minutesLeft) ?? 0;
  const hours = Math.floor(left / 60);
  const minutes = left % 60;
  return (
    <span className="block text-muted">
      {hours > 0
        ? t('Next puzzles in {hours} h {minutes} min', { hours, minutes })
        : t('Next puzzles in {minutes} min', { minutes })}
    </span>
  );
}

type MakeUpProps = { results: readonly SwitchesResult[]; days: Days; today: LocalDate };

/**
 * Offers yesterday's puzzle if winning it would save a streak, and otherwise shows nothing. Either of the two would, so
 * it offers the kind that the player won last.
 */
export function MakeUp({ results, days, today }: MakeUpProps): ReactElement | undefined {
  const atStake = streakAtStake(days, today);
  const lastWin = results.findLast(({ daily }) => daily);
  if (atStake === 0 || !lastWin) return undefined;
  const yesterday = `/?${formatDailyQuery(dailyKindOf(lastWin), addDays(today, -1))}`;
  return (
    <span className="block">
      {/* Translators: To make up a day is to win its puzzle on the next day. */}
      <Sentence
        text="<link>Make up yesterday</link> to save your {days, plural, one {{days}-day} other {{days}-day}} streak."
        values={{
          days: atStake,
          link: (part) => (
            <Link to={yesterday} className="text-link">
              {part}
            </Link>
          ),
        }}
      />
    </span>
  );
}

const backupSuggested = preference('backup-suggested', v.boolean(), false);

/** Suggests making a backup. It appears only once, on the first screen that shows a streak of seven days or more. */
export function useBackupTip(streak: number): ReactElement | undefined {
  const [isNew] = useState(() => !backupSuggested.get());
  const isShown = isNew && streak >= 7;
  useEffect(() => {
    if (isShown) backupSuggested.set(true);
  }, [isShown]);
  if (!isShown) return undefined;
  return (
    <span className="block">
      <Sentence
        text="Now <link>make a backup</link> of your streak."
        values={{
          link: (part) => (
            <Link to={PAGES.move} className="text-link">
              {part}
            </Link>
          ),
        }}
      />
    </span>
  );
}
