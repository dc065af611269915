import { sitePath } from './address';
import { createStore, notifyOnce } from './store';

/** `waiting`: a new build is downloaded. `active`: it has taken over, and the next page load will use it. */
export const update = createStore<'none' | 'waiting' | 'active'>('none');

let registration: ServiceWorkerRegistration | undefined;

export function startOfflineSupport(): void {
  // Tested with `in`, because the minifier takes `navigator.serviceWorker` to be always there. Plain HTTP lacks it.
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controlled || update.get() === 'waiting') update.set('active');
    else notifyOnce('Ready to play offline.');
    controlled = true;
  });

  // Registering again finishes an interrupted first download, and an installed app may go weeks without a page load.
  const check = (): void => void register().catch(() => undefined);
  window.addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  check();
}

async function register(): Promise<void> {
  const current = await navigator.serviceWorker.register(sitePath('/sw.js'));
  registration = current;
  const noteWaiting = (): void => {
    if (current.waiting && current.active) update.set('waiting');
  };
  const watch = (): void => current.installing?.addEventListener('statechange', noteWaiting);
  current.onupdatefound = watch;
  watch();
  noteWaiting();
  if (current.active) await current.update();
}

/** Harmless to open tabs: a page that has loaded asks for no more of its build's files. */
export function activateUpdate(): void {
  registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
}
