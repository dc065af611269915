import { useSyncExternalStore } from 'react';
import { today } from '@/lib/platform/attempts';
import type { LocalDate } from '@/lib/shared/dates';

function onReturn(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Read again whenever the player comes back, since an installed app stays open overnight. Undefined in prerendering. */
export const useToday = (): LocalDate | undefined => useSyncExternalStore(onReturn, today, () => undefined);
