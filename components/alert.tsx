import type { ReactElement, ReactNode } from 'react';
import type { Message } from '@/lib/shared/messages';
import type { Parsed } from '@/lib/shared/parsed';
import { Logo } from './icons';
import { useTranslator } from './language';

/** Says what is wrong with a link, a pasted board or a request. */
export function Alert({ children }: { children: ReactNode }): ReactElement {
  return (
    <p role="alert" className="rounded-xl border border-danger bg-card px-3 py-2 text-sm wrap-anywhere text-danger">
      {children}
    </p>
  );
}

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

/**
 * Says how an action went, in the last row of a CSS grid. Render it before there is an outcome too, because a screen
 * reader announces a status only when its text changes.
 */
export function Outcome({ outcome }: { outcome?: Parsed<Message> }): ReactElement {
  const t = useTranslator();
  return (
    <div className={`col-span-full ${outcome ? '' : '-mt-2'}`}>
      {outcome?.ok === false && <Alert>{t(outcome.error)}</Alert>}
      <p role="status" className="font-medium text-good">
        {outcome?.ok && t(outcome.value)}
      </p>
      {outcome && <div key={JSON.stringify(outcome)} ref={bringIntoView} className="scroll-my-4" />}
    </div>
  );
}

interface LinkProblemProps {
  problem: Message;
  /** The buttons that let the player go on without the link. */
  children: ReactNode;
}

/** A card that lies over the board, and says why a link cannot be played. */
export function LinkProblem({ problem, children }: LinkProblemProps): ReactElement {
  const t = useTranslator();
  return (
    <div className="card absolute z-10 flex w-[min(22rem,100cqw-1rem)] flex-col gap-3 p-4 text-center shadow-xl">
      <p role="alert" className="wrap-anywhere">
        {t(problem)}
      </p>
      <div className="flex flex-wrap justify-center gap-2 empty:hidden">{children}</div>
    </div>
  );
}

interface ErrorScreenProps {
  title: ReactNode;
  text: ReactNode;
  /** The buttons that lead back to the games. */
  children: ReactNode;
}

/** Fills a page that has crashed or does not exist. */
export function ErrorScreen({ title, text, children }: ErrorScreenProps): ReactElement {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center gap-3 p-4 text-center [&>svg]:mb-2 [&>svg]:size-20">
      <Logo />
      <h1 className="text-3xl font-bold">{title}</h1>
      <p className="text-muted">{text}</p>
      <div className="flex flex-wrap justify-center gap-2">{children}</div>
    </div>
  );
}
