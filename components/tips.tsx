// A tip is a sentence that explains a rule. It shows the first few times that its rule applies, and after that the rule
// is only in the Rules dialog.
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { tipPreference } from '@/lib/platform/preferences';
import { lineageIdOf } from '@/lib/shared/definition';
import type { Attempt } from '@/lib/shared/save';
import { useHydrated, useStore } from './hooks';

const TIMES_SHOWN = 3;

/** One time that a rule applies, which is usually one game. */
export interface Occasion {
  /** It must have no spaces. It stays the same through a reload and in every tab, so that those are not counted. */
  id: string;
  /** An occasion is counted only once the player has acted in it, because just looking must store nothing. */
  hasBegun: boolean;
}

/** The occasion that one try at a game is. It begins with the first move. */
export const occasionOfGame = (attempt: Attempt, moves: readonly unknown[]): Occasion => ({
  id: lineageIdOf(attempt),
  hasBegun: moves.length > 0,
});

const idsIn = (stored: string): string[] => stored.split(' ').filter(Boolean);

/**
 * Whether to show the tip for a rule. A tip that is shown stays until its occasion is over. Without an `occasion`, this
 * says whether the tip is still due, and counts nothing. While `applies` is false, it is neither shown nor counted.
 */
export function useTip(rule: string, occasion?: Occasion, applies = true): boolean {
  const store = tipPreference(rule);
  const shownOn = idsIn(useStore(store));
  const idToCount = applies && occasion?.hasBegun ? occasion.id : undefined;

  useEffect(() => {
    const ids = idsIn(store.get());
    if (idToCount && ids.length < TIMES_SHOWN && !ids.includes(idToCount)) store.set([...ids, idToCount].join(' '));
  }, [store, idToCount]);

  // The prerendered page has no tips, or a regular would see them flash by.
  return useHydrated() && applies && (shownOn.length < TIMES_SHOWN || shownOn.some((id) => id === occasion?.id));
}

/** A tip under a game's last row of buttons. It keeps its height when it is empty, so that the board does not move. */
export function TipUnderButtons({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className="-mt-1 -mb-1.5 h-4 sideways:m-0 sideways:-mb-1 roomy:m-0 translated:h-8">
      <Tip>{children}</Tip>
    </div>
  );
}

/** A quiet line for a tip, or for what a hint has cost. */
export function Tip({ children }: { children?: ReactNode }): ReactElement {
  return <p className="text-center text-xs/4 text-balance text-muted empty:hidden roomy:text-sm/4.5">{children}</p>;
}
