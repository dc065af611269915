import type { ReactElement, ReactNode } from 'react';
import type { Message } from '@/lib/shared/messages';
import { Words } from './language';
import { PageTitle } from './shell/page-language';
import { Shell } from './shell/shell';

interface PageProps {
  title: Message;
  /**
   * A sentence under the title. Without one the heading is smaller too, which leaves a phone more room for the page.
   */
  intro?: Message;
  /** The value of the page hook `<main data-state>`, for a page that reads its link. */
  state?: string;
  /** What the Rules button opens. */
  rules?: ReactNode;
  children: ReactNode;
}

/** The layout of a page that scrolls, such as Levels. A game, which must fit the screen, uses `GameLayout` instead. */
export function Page({ title, intro, state, rules, children }: PageProps): ReactElement {
  return (
    <Shell state={state} rules={rules}>
      <PageTitle title={title} />
      <div
        className={`mx-auto flex w-full max-w-5xl flex-col px-3 pb-8 roomy:px-4 ${intro ? 'reading gap-4 pt-1 roomy:gap-6' : 'gap-1.5 roomy:gap-3'}`}
      >
        <div>
          <h1 className={`font-bold ${intro ? 'text-2xl roomy:text-3xl/10' : 'text-xl/6 roomy:text-3xl/9'}`}>
            <Words message={title} />
          </h1>
          {intro && (
            <p className="text-muted">
              <Words message={intro} />
            </p>
          )}
        </div>
        {children}
      </div>
    </Shell>
  );
}
