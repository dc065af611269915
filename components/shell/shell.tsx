'use client';

import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Dialog } from '@/components/dialog';
import type { GameId } from '@/lib/shared/games';
import { type Cover, Header } from './header';
import { Menu } from './menu';
import { Notices } from './notices';
import { useLifecycle } from './use-lifecycle';
import { type Activity, useUpdate } from './use-update';

interface ShellProps {
  /** Sets the accent and the name in the header. */
  game?: GameId;
  /** `<main data-state>`: leave it out until the machine runs. */
  state?: string;
  activity?: Activity;
  /** What the Rules button opens. */
  rules?: ReactNode;
  /** The game's own part of the menu. */
  menu?: (close: () => void) => ReactNode;
  /** Lets a real-time game pause when the menu or the rules cover it. */
  onCover?: () => void;
  children: ReactNode;
}

export function Shell(props: ShellProps): ReactElement {
  const { game = 'switches', state, activity = 'between', rules, menu, onCover, children } = props;
  const [open, setOpen] = useState<Cover>();
  const canReload = useUpdate(activity === 'idle' && open ? 'between' : activity);
  const close = (): void => setOpen(undefined);
  const covered = useEffectEvent(() => onCover?.());
  useEffect(() => {
    if (open) covered();
  }, [open]);
  useLifecycle();

  return (
    <div className="shell" data-accent={game}>
      <Header game={game} hasRules={rules !== undefined} onOpen={setOpen} />
      <main className="flex min-h-0 flex-1 flex-col" data-state={state}>
        {children}
      </main>
      <Notices canReload={canReload} />
      {open === 'menu' && <Menu onClose={close}>{menu?.(close)}</Menu>}
      {open === 'rules' && (
        <Dialog title="Rules" onClose={close}>
          {rules}
        </Dialog>
      )}
    </div>
  );
}
