'use client';

import type { ReactElement } from 'react';
import { useToday } from '@/components/hooks';
import { Readout } from '@/components/readout';
import { StatsSection } from '@/components/stats-section';
import { useResults } from '@/components/use-results';
import { switchesResults } from '@/lib/switches/definition';
import { pressesOverPar, starsBy, streaksOf } from '@/lib/switches/statistics';

export function SwitchesSection(): ReactElement {
  const results = useResults(switchesResults);
  const today = useToday();
  const streaks = results && today ? streaksOf(results, today) : undefined;
  const bars = pressesOverPar(results ?? []);
  const tallest = Math.max(1, ...bars.map(({ count }) => count));

  const figures = (
    <>
      <Readout label="Games" name="games" value={results?.length} />
      <Readout label="Wins at par" value={results && bars[0].count} />
      <Readout label="Helped" value={results?.filter(({ helped }) => helped).length} />
      <Readout label="Levels" value={results && starsBy(results, ({ level }) => level).size} />
      <Readout label="Streak" name="streak" value={streaks?.current} />
      <Readout label="Longest" value={streaks?.longest} />
    </>
  );
  return (
    <StatsSection game="switches" figures={figures}>
      <figure>
        <figcaption className="eyebrow mb-2">Presses over par, without help</figcaption>
        <dl key={results?.length} className="grid grid-cols-[3rem_1fr] items-center gap-y-1 text-sm tabular-nums">
          {bars.map(({ label, count }) => (
            <div key={label} className="contents">
              <dt className="text-muted">{label}</dt>
              <dd className="flex items-center gap-2 font-semibold">
                <span
                  className="h-4 min-w-1 rounded bg-accent forced-colors:border"
                  style={{ width: `${(count / tallest) * 82}%` }}
                />
                {count}
              </dd>
            </div>
          ))}
        </dl>
      </figure>
    </StatsSection>
  );
}
