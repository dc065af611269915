import { useEffect } from 'react';
import { useStore } from '@/components/use-store';
import { hasUnsavedChanges } from '@/lib/platform/local';
import { notifyOnce } from '@/lib/platform/notices';
import { activateUpdate, update } from '@/lib/platform/updates';

/**
 * What a reload would interrupt. `playing`: a game. `between`: something to read or fill in, such as a result.
 * `idle`: nothing.
 */
export type Activity = 'playing' | 'between' | 'idle';

/** Lets a new build in between games. Returns whether to offer the player a reload into it. */
export function useUpdate(activity: Activity): boolean {
  const stage = useStore(update);
  useEffect(() => {
    if (stage === 'none') return;
    if (activity === 'playing') notifyOnce('An update is waiting until after this game.');
    else if (stage === 'waiting') activateUpdate();
    else if (activity === 'idle' && !hasUnsavedChanges()) location.reload();
  }, [stage, activity]);
  return stage === 'active' && activity !== 'playing';
}
