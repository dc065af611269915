'use client';

import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Dialog } from '@/components/dialog';
import { accentOf } from '@/components/entry';
import { useTranslator } from '@/components/language';
import { clickOverlappingTaps, ignoreTouchHover } from '@/components/taps';
import { manageAudio } from '@/lib/platform/audio';
import { watchForIdle } from '@/lib/platform/idle';
import { ignoreHeldKey } from '@/lib/platform/keys';
import { hasUnsavedChanges } from '@/lib/platform/local';
import { listenFirst } from '@/lib/platform/pointers';
import { theme } from '@/lib/platform/preferences';
import { showTheme, tintBrowserBars } from '@/lib/platform/theme';
import { type Activity, setActivity, startOfflineSupport } from '@/lib/platform/updates';
import type { Listing } from '@/lib/shared/definition';
import { Header, type ShellDialog } from './header';
import { GameListings, type Listings } from './listings';
import { Menu } from './menu';
import { Notices } from './notices';

/** The root layout is a server component, which cannot provide a context itself, so it renders this. */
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
  /** Sets the accent colour, and the name in the header. */
  game?: Listing;
  /**
   * The value of the page hook `<main data-state>`. Tests wait for it, so leave it out until the machine is running.
   */
  state?: string;
  /** The value of the page hook `<main data-board>`: the query of the board that a game of Switches started from. */
  board?: string;
  /** Decides whether an update may reload the page now. */
  activity?: Activity;
  /** What the Rules button opens. */
  rules?: ReactNode;
  /** The game's own part of the menu. */
  menu?: (close: () => void) => ReactNode;
  /** Lets a real-time game pause when the menu or the rules cover it. */
  onDialogOpen?: () => void;
  children: ReactNode;
}

/** What every page has around its content: the header, the notices, the menu and the rules. */
export function Shell(props: ShellProps): ReactElement {
  const { game, state, board, activity = 'between', rules, menu, onDialogOpen, children } = props;
  const t = useTranslator();
  const [open, setOpen] = useState<ShellDialog>();
  const close = (): void => setOpen(undefined);
  const onOpened = useEffectEvent(() => onDialogOpen?.());
  useEffect(() => {
    if (open) onOpened();
  }, [open]);
  useEffect(startPage, []);
  useLayoutEffect(() => setActivity(activity), [activity]);

  return (
    <div className="shell" {...(game && accentOf(game))}>
      <Header name={game?.name} hasRules={rules !== undefined} onOpen={setOpen} />
      <main className="flex min-h-0 flex-1 flex-col" data-state={state} data-board={board}>
        {children}
      </main>
      <Notices />
      {open === 'menu' && <Menu onClose={close}>{menu?.(close)}</Menu>}
      {open === 'rules' && (
        <Dialog title={t('Rules')} onClose={close}>
          {rules}
        </Dialog>
      )}
    </div>
  );
}

/**
 * Back can restore a page from the browser's back/forward cache. It has missed every change to the saves and results
 * since it was left, so it is reloaded, unless that would lose moves which could not be stored.
 */
function reloadIfRestored({ persisted }: PageTransitionEvent): void {
  if (persisted && !hasUnsavedChanges()) location.reload();
}

function followTheme(): void {
  showTheme();
  tintBrowserBars();
}

/**
 * The styles show the lists of keys where there is a mouse. A tablet can have a keyboard without one, and only a key
 * press reveals that. Typing in a field does not count, because it may come from the on-screen keyboard.
 */
function noteKeyboard({ target }: KeyboardEvent): void {
  if (!(target as Element).matches?.('input, textarea')) document.documentElement.dataset.keyboard ??= '';
}

let hasStarted = false;

/** Adds the listeners that last as long as the page. A page can mount a second `Shell`, so this runs only once. */
function startPage(): void {
  if (hasStarted) return;
  hasStarted = true;
  startOfflineSupport();
  watchForIdle();
  clickOverlappingTaps();
  ignoreTouchHover();
  followTheme();
  theme.subscribe(followTheme);
  listenFirst('keydown', noteKeyboard);
  listenFirst('keydown', ignoreHeldKey);
  manageAudio();
  listenFirst('pageshow', reloadIfRestored);
}
