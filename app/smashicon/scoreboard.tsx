import type { ReactElement } from 'react';
import { Readout, Readouts } from '@/components/readout';
import { useResults } from '@/components/use-results';
import { formatCount } from '@/lib/shared/words';
import { formatLink } from '@/lib/smashicon/link';
import { bestScore, smashiconResults } from '@/lib/smashicon/results';
import { linkOf, type Run, scoreOf } from '@/lib/smashicon/run';

export function Scoreboard({ run }: { run: Run }): ReactElement {
  const { source, account, passed, total, interval } = run;
  const results = useResults(smashiconResults, formatLink(linkOf(run)));
  return (
    <div className="relative h-16.5 roomy:h-20">
      <div className="sealed space-y-0.5 roomy:space-y-1">
        <p className="flex justify-center gap-1 text-sm whitespace-nowrap text-muted tabular-nums roomy:text-base">
          <b className="truncate text-accent">{source === 'practice' ? 'Practice' : account.login}</b>
          {` · ${formatCount(passed)} of ${formatCount(total)} · ${formatCount(interval)} ms`}
        </p>
        <Readouts className="gap-x-4! roomy:gap-x-8!">
          <Readout label="Score" name="score" value={scoreOf(run)} />
          <Readout label="Blocks" name="blocks" value={run.blocks} />
          <Readout label="Stars" name="stars" value={run.stars} />
          <Readout label="Best" name="best" value={results && bestScore(results)} />
        </Readouts>
      </div>
    </div>
  );
}
