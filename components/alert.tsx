import type { ReactElement, ReactNode } from 'react';
import { Logo } from './icons';

/** What is wrong with a link, a pasted board or a request. */
export function Alert({ children }: { children: ReactNode }): ReactElement {
  return (
    <p role="alert" className="rounded-xl border border-danger bg-card px-3 py-2 text-sm wrap-anywhere text-danger">
      {children}
    </p>
  );
}

interface LinkProblemProps {
  problem: string;
  /** The buttons that lead on. */
  children: ReactNode;
}

/** Stands on the stage, over the empty board, when a link cannot be played. */
export function LinkProblem({ problem, children }: LinkProblemProps): ReactElement {
  return (
    <div className="card absolute z-10 flex w-[min(22rem,100cqw-1rem)] flex-col gap-3 p-4 text-center shadow-xl">
      <p role="alert" className="wrap-anywhere">
        {problem}
      </p>
      <div className="flex flex-wrap justify-center gap-2 empty:hidden">{children}</div>
    </div>
  );
}

interface DeadEndProps {
  title: string;
  text: string;
  /** The buttons that lead back. */
  children: ReactNode;
}

export function DeadEnd({ title, text, children }: DeadEndProps): ReactElement {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center gap-3 p-4 text-center [&>svg]:mb-2 [&>svg]:size-20">
      <Logo />
      <h1 className="text-3xl font-bold">{title}</h1>
      <p className="text-muted">{text}</p>
      <div className="flex flex-wrap justify-center gap-2">{children}</div>
    </div>
  );
}
