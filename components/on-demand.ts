import { useEffect } from 'react';
import { createStore, notifyOnce, type Store } from '@/lib/platform/store';
import { useStore } from './hooks';

/** Code that a page fetches after it has started, so that the first screen need not wait for it. */
export interface OnDemand<Part> {
  state: Store<{ part?: Part; failed?: boolean }>;
  fetch: () => Promise<void>;
  /** What to tell a player who needs it, if it cannot be had. */
  apology: string;
}

export function onDemand<Part>(load: () => Promise<Part>, apology: string): OnDemand<Part> {
  const state = createStore<{ part?: Part; failed?: boolean }>({});
  let request: Promise<void> | undefined;
  const fetch = (): Promise<void> =>
    (request ??= load().then(
      (part) => state.set({ part }),
      () => state.set({ failed: true }),
    ));
  return { state, fetch, apology };
}

export function useOnDemand<Part>(
  { state, fetch, apology }: OnDemand<Part>,
  isNeeded = true,
): { part?: Part; failed?: boolean } {
  const current = useStore(state);
  useEffect(() => {
    if (isNeeded && current.failed) notifyOnce(apology);
    else if (isNeeded) void fetch();
  }, [isNeeded, current, fetch, apology]);
  return current;
}
