'use client';

import { type ReactElement, useMemo } from 'react';
import { Readout } from '@/components/readout';
import { StatsSection } from '@/components/stats-section';
import { useResults } from '@/components/use-results';
import { lightMUpResults, tallyOf } from '@/lib/light-m-up/definition';
import { ROWS } from '@/lib/light-m-up/rules';
import { range } from '@/lib/shared/lists';
import { plural } from '@/lib/shared/words';

export function LightMUpSection(): ReactElement {
  const results = useResults(lightMUpResults);
  const tally = useMemo(() => results && tallyOf(results), [results]);
  const winsByRows = range(ROWS).map((index) => tally?.scores.filter((rows) => rows === index + 1).length ?? 0);
  const most = Math.max(1, ...winsByRows);

  return (
    <StatsSection
      game="light-m-up"
      figures={
        <>
          <Readout label="Wins" value={tally?.wins} />
          <Readout label="Losses" value={tally?.losses} />
          <Readout label="Fewest rows" value={tally?.best} />
        </>
      }
    >
      <div>
        <h3 className="eyebrow mb-2">Wins without help, by rows used</h3>
        <div className="grid grid-cols-9 gap-1 text-center text-xs font-semibold tabular-nums">
          {winsByRows.map((wins, index) => (
            <div key={index} role="img" aria-label={`${plural(index + 1, 'row')}: ${plural(wins, 'win')}`}>
              <div className="h-4">{wins || ''}</div>
              <div className="h-12 overflow-hidden rounded-md bg-raised">
                <div
                  className="h-full origin-bottom bg-accent forced-colors:bg-[CanvasText]"
                  style={{ scale: `1 ${wins / most}` }}
                />
              </div>
              <div className="mt-1 text-muted">{index + 1}</div>
            </div>
          ))}
        </div>
      </div>
    </StatsSection>
  );
}
