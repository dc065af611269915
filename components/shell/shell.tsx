'use client';

import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Dialog } from '@/components/dialog';
import { accentOf } from '@/components/entry';
import { useStore } from '@/components/hooks';
import { guardDoubleTaps } from '@/components/taps';
import { wakeAudio } from '@/lib/platform/audio';
import { hasUnsavedChanges } from '@/lib/platform/local';
import { notices, notifyOnce } from '@/lib/platform/store';
import { activateUpdate, startOfflineSupport, update } from '@/lib/platform/updates';
import type { Listing } from '@/lib/shared/definition';
import { type Cover, Header, Notices } from './header';
import { GameListings, type Listings, Menu } from './menu';

/** For the layout, which knows the catalogue. */
export function Games({ listings, children }: { listings: Listings; children: ReactNode }): ReactElement {
  return <GameListings value={listings}>{children}</GameListings>;
}

interface ShellProps {
  /** Sets the accent and the name in the header. */
  game?: Listing;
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
  const { game, state, activity = 'between', rules, menu, onCover, children } = props;
  const [open, setOpen] = useState<Cover>();
  const canReload = useUpdate(activity === 'idle' && open ? 'between' : activity);
  const close = (): void => setOpen(undefined);
  const covered = useEffectEvent(() => onCover?.());
  useEffect(() => {
    if (open) covered();
  }, [open]);
  useLifecycle();

  return (
    <div className="shell" {...(game && accentOf(game))}>
      <Header name={game?.name} canReload={canReload} hasRules={rules !== undefined} onOpen={setOpen} />
      <main className="flex min-h-0 flex-1 flex-col" data-state={state}>
        {children}
      </main>
      <Notices />
      {open === 'menu' && <Menu onClose={close}>{menu?.(close)}</Menu>}
      {open === 'rules' && (
        <Dialog title="Rules" onClose={close}>
          {rules}
        </Dialog>
      )}
    </div>
  );
}

/** Back can revive a frozen page that has heard of no save or result since. */
function reloadIfRevived({ persisted }: PageTransitionEvent): void {
  if (persisted && !hasUnsavedChanges()) location.reload();
}

/** Starts what lasts as long as the page does. */
function useLifecycle(): void {
  useEffect(() => {
    startOfflineSupport();
    guardDoubleTaps();
    // Browsers let sound start at the end of a tap, not at its beginning.
    for (const gesture of ['pointerup', 'keydown']) document.addEventListener(gesture, wakeAudio, true);
    window.addEventListener('pageshow', reloadIfRevived);
  }, []);
}

/**
 * What a reload would interrupt. `playing`: a game. `between`: something to read or fill in, such as a result.
 * `idle`: nothing.
 */
type Activity = 'playing' | 'between' | 'idle';

/** Lets a new build in between games. Returns whether to offer the player a reload into it. */
function useUpdate(activity: Activity): boolean {
  const stage = useStore(update);
  const hasNotice = useStore(notices).length > 0;
  useEffect(() => {
    if (stage === 'none') return;
    if (activity === 'playing') notifyOnce('An update is waiting until after this game.');
    else if (stage === 'waiting') activateUpdate();
    else if (activity === 'idle' && !hasNotice && !hasUnsavedChanges()) location.reload();
  }, [stage, activity, hasNotice]);
  return stage === 'active' && activity !== 'playing';
}
