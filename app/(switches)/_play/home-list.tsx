import { type ReactElement, useEffect } from 'react';
import { useStore } from '@/components/hooks';
import { hasSaves } from '@/lib/platform/game-store';
import { storageRevision } from '@/lib/platform/local';
import { createStore, notifyOnce } from '@/lib/platform/store';

const loaded = createStore<ReactElement | undefined>(undefined);

/** The list needs the rules of every game, so it is fetched only once home has something to put in it. */
export function HomeList(): ReactElement | undefined {
  useStore(storageRevision);
  const list = useStore(loaded);
  const isWanted = !list && hasSaves();
  useEffect(() => {
    if (!isWanted) return;
    import('./unfinished').then(
      ({ Unfinished }) => loaded.set(<Unfinished />),
      () => notifyOnce('Your unfinished games are safe, but their list could not load. Reload to see it.'),
    );
  }, [isWanted]);
  return list;
}
