import type { ReactElement, ReactNode } from 'react';
import { Shell } from './shell/shell';

interface PageProps {
  title: string;
  intro: string;
  /** `<main data-state>`, for a page that reads its link. */
  state?: string;
  children: ReactNode;
}

/** A page that is read and scrolled, not played. */
export function Page({ title, intro, state, children }: PageProps): ReactElement {
  return (
    <Shell state={state}>
      <div className="mx-auto flex w-full max-w-5xl flex-col gap-4 px-3 pt-1 pb-8 roomy:gap-6 roomy:px-4">
        <div>
          <h1 className="text-2xl font-bold roomy:text-4xl/12">{title}</h1>
          <p className="text-muted">{intro}</p>
        </div>
        {children}
      </div>
    </Shell>
  );
}
