'use client';

import { type ReactElement, useMemo } from 'react';
import { Readout, Readouts } from '@/components/game-layout';
import { useResults, useToday } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { useTip } from '@/components/tips';
import { switches } from '@/lib/switches/definition';
import { longestStreak, markDays, streakOn } from '@/lib/switches/streak';
import { Calendar } from './calendar';
import { MakeUp } from './days';
import { TodaysPuzzles } from './todays-puzzles';

export function Daily(): ReactElement {
  const t = useTranslator();
  const today = useToday();
  const results = useResults(switches);
  const days = useMemo(() => markDays(results ?? []), [results]);
  // This is today's date, but only once the results have been read too, so that no streak of 0 shows before then.
  const loadedToday = results && today;
  // The games that are won count this tip, since the calendar is only looked at.
  const explainsStreak = useTip('streak');
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-[19rem_1fr] md:gap-4 lg:grid-cols-[23rem_1fr]">
      <section className="card flex flex-col gap-3 p-3 lg:gap-4 lg:p-4">
        <TodaysPuzzles results={results} today={today} />
        <Readouts className="border-t border-line pt-2 lg:pt-4">
          <Readout label={t('Streak')} hook="streak" value={loadedToday && streakOn(days, loadedToday)} />
          {/* Translators: The longest streak that the player has had. */}
          <Readout label={t('Longest')} value={loadedToday && longestStreak(days, loadedToday)} />
        </Readouts>
        <p className="min-h-5 text-center text-sm">
          {loadedToday && <MakeUp results={results} days={days} today={loadedToday} />}
          {explainsStreak && <span className="text-muted">{t('Win one every day to grow your streak.')}</span>}
        </p>
      </section>
      <Calendar today={today} marked={days} results={results ?? []} />
    </div>
  );
}
