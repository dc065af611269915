import type { ReactElement, ReactNode } from 'react';
import { CYCLE } from '@/lib/quadulo/rules';

/** The round of four numbers with the required one lifted, and room for two short lines beside it. */
export function Caption({ required, children }: { required?: number; children?: ReactNode }): ReactElement {
  return (
    <div className="flex h-10 items-center gap-2 roomy:h-12">
      <div role="img" aria-label={required ? `Required number: ${required}` : 'No game yet'} className="quad-round">
        {CYCLE.map((number) => (
          <span
            key={number}
            className="quad-block"
            data-number={number}
            data-readout={number === required ? 'required' : undefined}
          >
            {number}
          </span>
        ))}
      </div>
      <div className="min-w-0 flex-1 text-right text-sm/4.5 text-muted roomy:text-base/5">{children}</div>
    </div>
  );
}
