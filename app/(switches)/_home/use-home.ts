import { useEffect, useState } from 'react';
import { notifyOnce } from '@/lib/platform/store';
import { msg } from '@/lib/shared/messages';
import type { Home } from './home';

interface LoadedHome {
  /** Undefined until its file has arrived. */
  Home?: typeof Home;
  hasFailed?: boolean;
}

/**
 * Loads the home screen once it is needed. Home lists the unfinished games of every kind, so an ordinary import would
 * make each link to a Switches puzzle download the rules of all the other games too.
 */
export function useHome(isNeeded: boolean): LoadedHome {
  const [loaded, setLoaded] = useState<LoadedHome>({});
  useEffect(() => {
    if (!isNeeded) return undefined;
    const load = async (): Promise<void> => {
      try {
        const { Home } = await import('./home');
        setLoaded({ Home });
      } catch {
        setLoaded({ hasFailed: true });
        notifyOnce(msg('Your unfinished games are safe, but their list could not load. Reload to see it.'));
      }
    };
    void load();
    window.addEventListener('online', load);
    return () => window.removeEventListener('online', load);
  }, [isNeeded]);
  return loaded;
}
