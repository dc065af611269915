import { onTestFinished } from 'vitest';

/** Gives the browser a Wake Lock, and returns the way to count the locks that are held. */
export function fakeWakeLock() {
  const held = new Set();
  navigator.wakeLock = {
    async request() {
      const lock = { release: () => held.delete(lock) };
      held.add(lock);
      return lock;
    },
  };
  const letGo = () => document.hidden && held.clear();
  document.addEventListener('visibilitychange', letGo);
  onTestFinished(() => {
    delete navigator.wakeLock;
    document.removeEventListener('visibilitychange', letGo);
  });
  return async () => {
    await new Promise(setImmediate);
    return held.size;
  };
}
