import type { ReactElement, ReactNode } from 'react';

/** The top of every screen: the same height on each, so that the board never moves. */
export function Status({ title, children }: { title: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="relative h-21 roomy:h-26">
      <div className="sealed flex flex-col items-center justify-center gap-1 text-center roomy:gap-2">
        {title}
        {children}
      </div>
    </div>
  );
}

export function Title({ children }: { children: ReactNode }): ReactElement {
  return <h1 className="flex items-center gap-2 text-2xl/8 font-bold text-accent roomy:text-4xl/10">{children}</h1>;
}

/** The line or two between the board and its controls. */
export function Caption({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="flex h-11 items-center justify-center gap-3 text-center text-sm/5 text-muted roomy:text-base/5">
      {children}
    </div>
  );
}
