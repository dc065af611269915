'use client';

import { type ReactElement, useMemo } from 'react';
import { Thumbnail } from '@/app/(switches)/_board/thumbnail';
import { ButtonLink } from '@/components/button';
import { Readout, Readouts } from '@/components/readout';
import { useResults } from '@/components/use-results';
import { useToday } from '@/components/use-today';
import { dailyBoard } from '@/lib/switches/daily';
import { switchesResults } from '@/lib/switches/results';
import { filledBoard, PLAIN } from '@/lib/switches/rules';
import { starsBy } from '@/lib/switches/statistics';
import { streaksOf } from '@/lib/switches/streak';
import { Calendar } from './calendar';

export function Daily(): ReactElement {
  const today = useToday();
  const results = useResults(switchesResults);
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
