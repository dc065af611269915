'use client';

import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Dialog } from '@/components/dialog';
import { accentOf } from '@/components/entry';
import { countOverlappingTaps, guardDoubleTaps, ignoreTouchHover } from '@/components/taps';
import { closeAudio, wakeAudio } from '@/lib/platform/audio';
import { ignoreHeldKey } from '@/lib/platform/keys';
import { hasUnsavedChanges } from '@/lib/platform/local';
import { listenFirst } from '@/lib/platform/pointers';
import { theme } from '@/lib/platform/preferences';
import { showTheme, tintBrowserBars } from '@/lib/platform/theme';
import { type Activity, setActivity, startOfflineSupport } from '@/lib/platform/updates';
import type { Listing } from '@/lib/shared/definition';
import { Header, Notices, type ShellDialog } from './header';
import { GameListings, type Listings } from './listings';
import { Menu } from './menu';

/** For the layout, which knows the catalogue. */
export function GameListingsProvider({
  listings,
  children,
}: {
  listings: Listings;
  children: ReactNode;
}): ReactElement {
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
  onDialogOpen?: () => void;
  children: ReactNode;
}

export function Shell(props: ShellProps): ReactElement {
  const { game, state, activity = 'between', rules, menu, onDialogOpen, children } = props;
  const [open, setOpen] = useState<ShellDialog>();
  const close = (): void => setOpen(undefined);
  const covered = useEffectEvent(() => onDialogOpen?.());
  useEffect(() => {
    if (open) covered();
  }, [open]);
  useEffect(startPage, []);
  useLayoutEffect(() => setActivity(activity), [activity]);

  return (
    <div className="shell" {...(game && accentOf(game))}>
      <Header name={game?.name} hasRules={rules !== undefined} onOpen={setOpen} />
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

function followTheme(): void {
  showTheme();
  tintBrowserBars();
}

/** A tablet with a keyboard but no mouse shows it only by a key, outside any field that opens one on screen. */
function noteKeyboard({ target }: KeyboardEvent): void {
  if (!(target as Element).matches?.('input, textarea')) document.documentElement.dataset.keyboard ??= '';
}

let hasStarted = false;

/** Starts what lasts as long as the page does. */
function startPage(): void {
  if (hasStarted) return;
  hasStarted = true;
  startOfflineSupport();
  guardDoubleTaps();
  countOverlappingTaps();
  ignoreTouchHover();
  followTheme();
  theme.subscribe(followTheme);
  listenFirst('keydown', noteKeyboard);
  listenFirst('keydown', ignoreHeldKey);
  // Browsers let sound start at the end of a tap, not at its beginning.
  for (const gesture of ['pointerup', 'keydown'] as const) listenFirst(gesture, wakeAudio);
  document.addEventListener('visibilitychange', closeAudio);
  listenFirst('pageshow', reloadIfRevived);
}
