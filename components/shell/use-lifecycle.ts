import { useEffect } from 'react';
import { wakeAudio } from '@/lib/platform/audio';
import { hasUnsavedChanges } from '@/lib/platform/local';
import { startOfflineSupport } from '@/lib/platform/updates';

/** Back can revive a frozen page whose game has moved on since, and its next move would overwrite the save. */
function reloadIfRevived({ persisted }: PageTransitionEvent): void {
  if (persisted && !hasUnsavedChanges()) location.reload();
}

/** Starts what lasts as long as the page does. */
export function useLifecycle(): void {
  useEffect(() => {
    startOfflineSupport();
    // Browsers let sound start at the end of a tap, not at its beginning.
    for (const gesture of ['pointerup', 'keydown']) document.addEventListener(gesture, wakeAudio, true);
    window.addEventListener('pageshow', reloadIfRevived);
  }, []);
}
