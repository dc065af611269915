import { onTestFinished } from 'vitest';

/**
 * Gives the browser a Wake Lock, and returns the way to count the locks that are held. As a real one does, it refuses a
 * hidden page, and lets go when the page is hidden. It also refuses while `refuses` says so, as on a low battery.
 */
export function fakeWakeLock(refuses = () => false) {
  const locks = [];
  navigator.wakeLock = {
    async request(type) {
      if (type !== 'screen') throw new TypeError(`There is no ${type} lock.`);
      if (document.hidden || refuses()) throw new DOMException('Refused', 'NotAllowedError');
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    },
  };
  const letGo = () => document.hidden && locks.forEach((lock) => lock.release());
  document.addEventListener('visibilitychange', letGo);
  onTestFinished(() => {
    delete navigator.wakeLock;
    document.removeEventListener('visibilitychange', letGo);
  });
  return async () => {
    await new Promise(setImmediate);
    return locks.filter(({ released }) => !released).length;
  };
}
