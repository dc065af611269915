import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from 'react';
import { today } from '@/lib/platform/attempts';
import { createStore, type Store } from '@/lib/platform/store';
import type { LocalDate } from '@/lib/shared/dates';

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}

const inBrowser: Store<boolean> = { ...createStore(false), get: () => true };

/** False in the prerendered page, which knows no link, save or date; true from the render after hydration. */
export const useHydrated = (): boolean => useStore(inBrowser);

function onReturn(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Read again whenever the player comes back, since an installed app stays open overnight. Undefined in prerendering. */
export const useToday = (): LocalDate | undefined => useSyncExternalStore(onReturn, today, () => undefined);

/** Lets a real-time game pause when the player switches tab or app, or locks the phone. */
export function useTabHidden(onHidden: () => void): void {
  const onVisibilityChange = useEffectEvent(() => {
    if (document.hidden) onHidden();
  });
  useEffect(() => {
    const listener = (): void => onVisibilityChange();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);
}

/** A change of screen removes the button that caused it, and would leave the keyboard nowhere. */
export function useFocusAfterChange(state: string | undefined, selector: string): void {
  const before = useRef(state);
  useEffect(() => {
    if (before.current && before.current !== state && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(selector)?.focus();
    }
    before.current = state;
  }, [state, selector]);
}
