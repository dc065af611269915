'use client';

import type { ReactElement } from 'react';
import { Readout } from '@/components/readout';
import { StatsSection } from '@/components/stats-section';
import { useResults } from '@/components/use-results';
import { sum } from '@/lib/shared/lists';
import { formatCount } from '@/lib/shared/words';
import { bestScore, smashiconResults } from '@/lib/smashicon/definition';

export function SmashiconSection(): ReactElement {
  const results = useResults(smashiconResults);
  const best = results && bestScore(results);
  const total = (field: 'followers' | 'blocks' | 'stars'): string | undefined =>
    results && formatCount(sum(results.map((result) => result[field])));
  return (
    <StatsSection
      game="smashicon"
      figures={
        <>
          <Readout label="Runs" value={results && formatCount(results.length)} />
          <Readout label="Best" value={best === undefined ? undefined : formatCount(best)} />
          <Readout label="Followers" value={total('followers')} />
          <Readout label="Blocks" value={total('blocks')} />
          <Readout label="Stars" value={total('stars')} />
        </>
      }
    />
  );
}
