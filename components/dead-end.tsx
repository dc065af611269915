import type { ReactElement, ReactNode } from 'react';
import { Logo } from './shell/logo';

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
