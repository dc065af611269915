// The components that show the daily streak. Home, the screen after a win and the calendar share them.
import { type ReactElement, useEffect, useState } from 'react';
import * as v from 'valibot';
import { Link } from '@/components/button';
import { useClock } from '@/components/hooks';
import { CHECK, CLOCK_HANDS, CLOSE, FLAME, Icon, UNDO } from '@/components/icons';
import { preference } from '@/lib/platform/preferences';
import { addDays, type LocalDate, minutesToMidnight, weekday } from '@/lib/shared/dates';
import { PAGES } from '@/lib/shared/routes';
import type { SwitchesResult } from '@/lib/switches/definition';
import { dailyKindOf, formatDailyQuery } from '@/lib/switches/puzzle';
import { type Days, type DayState, dayStates, streakAtStake } from '@/lib/switches/streak';

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const DAY_ICONS: Record<DayState, string> = { won: CHECK, 'made-up': UNDO, late: CLOCK_HANDS, missed: CLOSE, open: '' };

export const DAY_LABELS: Record<DayState, string> = {
  won: 'won',
  'made-up': 'made up',
  late: 'late',
  missed: 'missed',
  open: 'not played',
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

/** Shows the state of each day, from Monday to Sunday, in the week that contains `date`. */
export function Week({ days, date, today }: WeekProps): ReactElement {
  const stateOf = dayStates(days, today);
  return (
    <ol aria-label="The week" className="flex gap-0.5 min-[22rem]:gap-1">
      {WEEKDAYS.map((name, index) => {
        const day = addDays(date, index - weekday(date));
        return (
          <li key={index} aria-current={day === date && 'date'} title={name}>
            <DaySign state={stateOf(day)} className="size-4 min-[22rem]:size-5" />
            <span className="sr-only">{`${name}: ${DAY_LABELS[stateOf(day)]}`}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Streak({ days }: { days: number }): ReactElement {
  if (days === 0) return <span className="text-muted">No streak now</span>;
  return (
    <b className="inline-flex items-center gap-0.5 whitespace-nowrap">
      <Icon path={FLAME} className="size-4 fill-current text-gold" />
      <span>
        <span data-readout="streak">{days}</span>-day streak
      </span>
    </b>
  );
}

const minutesLeft = (): number => minutesToMidnight(new Date());

export function Countdown(): ReactElement {
  const minutes = useClock(minutesLeft) ?? 0;
  const hours = Math.floor(minutes / 60);
  return (
    <span className="block text-muted">{`Next puzzles in ${hours > 0 ? `${hours} h ` : ''}${minutes % 60} min`}</span>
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
  return (
    <span className="block">
      <Link to={`/?${formatDailyQuery(dailyKindOf(lastWin), addDays(today, -1))}`} className="text-link">
        Make up yesterday
      </Link>
      {` to save your ${atStake}-day streak.`}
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
      Now{' '}
      <Link to={PAGES.move} className="text-link">
        make a backup
      </Link>{' '}
      of your streak.
    </span>
  );
}
