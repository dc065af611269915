'use client';

import type { ReactElement } from 'react';
import { useBests } from '@/app/simon/use-bests';
import { Readout } from '@/components/readout';
import { StatsSection } from '@/components/stats-section';
import { useResults } from '@/components/use-results';
import { formatCount } from '@/lib/shared/words';
import { type SimonResult, simonResults } from '@/lib/simon/definition';

export function SimonSection(): ReactElement {
  const results = useResults(simonResults);
  const bests = useBests(results);
  const count = (counts: (result: SimonResult) => boolean): string | undefined =>
    results && formatCount(results.filter(counts).length);

  return (
    <StatsSection
      game="simon"
      figures={
        <>
          <Readout label="Played" value={count(({ outcome }) => outcome !== 'unfinished')} />
          <Readout label="Won" value={count(({ outcome }) => outcome === 'won')} />
          <Readout label="Helped" value={count(({ outcome, helped }) => outcome !== 'unfinished' && helped)} />
          <Readout label="Best level" value={bests?.normal} />
          <Readout label="Best strict" value={bests?.strict} />
        </>
      }
    />
  );
}
