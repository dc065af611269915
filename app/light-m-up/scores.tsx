import type { ReactElement } from 'react';
import type { Tally } from '@/lib/light-m-up/results';

/** On one line, because an upright phone has no height to spare for the usual readouts. */
export function Scores({ tally }: { tally?: Tally }): ReactElement {
  const scores = { Wins: tally?.wins, Losses: tally?.losses, Best: tally?.best };
  return (
    <dl className="-my-1 grid grid-cols-3 sideways:my-0 roomy:-mt-2">
      {Object.entries(scores).map(([label, value]) => (
        <div
          key={label}
          className="flex items-baseline justify-center gap-x-1.5 sideways:flex-col-reverse sideways:items-center"
        >
          <dt className="eyebrow">{label}</dt>
          <dd
            className="min-w-[2ch] text-lg/5 font-bold tabular-nums sideways:text-center sideways:text-2xl/7 roomy:text-2xl/7"
            data-readout={value === undefined ? undefined : label.toLowerCase()}
          >
            {value === undefined ? '–' : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
