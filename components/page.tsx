import type { ReactElement, ReactNode } from 'react';
import { Shell } from './shell/shell';

interface PageProps {
  title: string;
  /** Left out where the page needs its first screen for work. */
  intro?: string;
  /** `<main data-state>`, for a page that reads its link. */
  state?: string;
  children: ReactNode;
}

/** A page that is read and scrolled, not played. */
export function Page({ title, intro, state, children }: PageProps): ReactElement {
  return (
    <Shell state={state}>
      <div
        className={`mx-auto flex w-full max-w-5xl flex-col px-3 pb-8 roomy:px-4 ${intro ? 'reading gap-4 pt-1 roomy:gap-6' : 'gap-1.5 roomy:gap-3'}`}
      >
        <div>
          <h1 className={`font-bold ${intro ? 'text-2xl roomy:text-4xl/12' : 'text-xl/6 roomy:text-3xl/9'}`}>
            {title}
          </h1>
          {intro && <p className="text-muted">{intro}</p>}
        </div>
        {children}
      </div>
    </Shell>
  );
}
