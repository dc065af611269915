'use client';

import type { ReactElement } from 'react';
import { Readout } from '@/components/readout';
import { StatsSection } from '@/components/stats-section';
import { useResults } from '@/components/use-results';
import { quaduloResults, unhelpedScores } from '@/lib/quadulo/definition';
import { levelOf } from '@/lib/quadulo/rules';
import { highest, sum } from '@/lib/shared/lists';
import { formatCount } from '@/lib/shared/words';

const shown = (count: number | undefined): string | undefined => (count === undefined ? undefined : formatCount(count));

export function QuaduloSection(): ReactElement {
  const results = useResults(quaduloResults);
  const scores = unhelpedScores(results ?? []);
  const best = highest(scores);
  return (
    <StatsSection
      game="quadulo"
      figures={
        <>
          <Readout label="Games" value={shown(results?.length)} />
          <Readout label="High score" value={shown(best)} />
          <Readout label="Top level" value={shown(best && levelOf({ cleared: best }))} />
          <Readout label="Average" value={shown(best && Math.round(sum(scores) / scores.length))} />
          <Readout label="Blocks" value={shown(results && sum(results.map(({ cleared }) => cleared)))} />
          <Readout label="Helped" value={shown(results && results.length - scores.length)} />
        </>
      }
    />
  );
}
