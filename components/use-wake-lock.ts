import { useEffect } from 'react';
import { isIdle } from '@/lib/platform/idle';
import { listenFirst } from '@/lib/platform/pointers';
import { useStore } from './hooks';

/** Keeps the screen on while `wanted` and somebody is playing, in browsers that can. If one refuses, play goes on. */
export function useWakeLock(wanted: boolean): void {
  const isNeeded = !useStore(isIdle) && wanted;
  useEffect(() => (isNeeded && navigator.wakeLock ? keepScreenOn() : undefined), [isNeeded]);
}

/** Returns a function that lets the screen sleep again. */
function keepScreenOn(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;

  async function ask(): Promise<void> {
    if (document.hidden || isAsking || lock?.released === false) return;
    isAsking = true;
    lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    isAsking = false;
    if (signal.aborted) void lock?.release();
  }

  // A browser releases the lock whenever the page is hidden. It may also refuse or release it on a low battery, and
  // Safari refuses a request that no tap has led to. So it is asked for again whenever there is a new chance.
  document.addEventListener('visibilitychange', ask, { signal });
  for (const gesture of ['pointerup', 'keydown'] as const) listenFirst(gesture, ask, signal);
  void ask();
  return () => {
    listening.abort();
    void lock?.release();
  };
}
