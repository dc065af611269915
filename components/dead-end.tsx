import type { ReactElement, ReactNode } from 'react';
import { Logo } from './icons';

interface DeadEndProps {
  title: string;
  text: string;
  /** The buttons that lead back. */
  children: ReactNode;
}

/** A page that has failed or is not there. Apart from the alerts, because every page downloads the error screen. */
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
