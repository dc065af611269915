import { useSyncExternalStore } from 'react';
import { createStore, type Store } from '@/lib/platform/store';

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}

const inBrowser: Store<boolean> = { ...createStore(false), get: () => true };

/** False in the prerendered page, which knows no link, save or date; true from the render after hydration. */
export const useHydrated = (): boolean => useStore(inBrowser);
