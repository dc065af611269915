// The life of an update: finding it, letting it in between games, and reloading into it.
import { sitePath } from './address';
import { hasUnsavedChanges } from './local';
import { createStore, notices, notifyOnce } from './store';

/**
 * What a reload would interrupt. `playing`: a game. `between`: something to read or fill in, such as a result.
 * `idle`: nothing.
 */
export type Activity = 'playing' | 'between' | 'idle';

/** Whether to offer the player a reload into a new build. */
export const updateOffer = createStore(false);

/** `waiting`: a new build is downloaded. `active`: it has taken over, and the next page load will use it. */
let stage: 'none' | 'waiting' | 'active' | 'reloading' = 'none';
let activity: Activity = 'between';
let isHeld = false;
let isDeclined = false;
let registration: ServiceWorkerRegistration | undefined;

/** Call it in the same step as the change of screen, which is itself a reason to look again. */
export function setActivity(next: Activity): void {
  activity = next;
  advance();
}

/** Keeps an update out while the page cannot yet tell its activity. Returns the way to let go. */
export function holdUpdate(): () => void {
  isHeld = true;
  return () => {
    isHeld = false;
    advance();
  };
}

export function declineUpdate(): void {
  isDeclined = true;
  advance();
}

function enterStage(next: 'waiting' | 'active'): void {
  // Whatever holds a reload back ends with a change to the page.
  if (stage === 'none') new MutationObserver(advance).observe(document.body, { childList: true, subtree: true });
  stage = next;
  advance();
}

function advance(): void {
  if (stage === 'none' || stage === 'reloading' || isHeld) return;
  updateOffer.set(stage === 'active' && activity !== 'playing' && !isDeclined);
  if (activity === 'playing') {
    notifyOnce('An update is waiting until after this game.');
  } else if (stage === 'waiting') {
    // Harmless to open tabs: a game that has loaded asks for no more of its build's files.
    registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
  } else if (
    activity === 'idle' &&
    !document.querySelector('dialog') &&
    !notices.get().length &&
    !hasUnsavedChanges()
  ) {
    stage = 'reloading';
    location.reload();
  }
}

export function startOfflineSupport(): void {
  // Tested with `in`, because the minifier takes `navigator.serviceWorker` to be always there. Plain HTTP lacks it.
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (controlled || stage === 'waiting') enterStage('active');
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
    if (current.waiting && current.active) enterStage('waiting');
  };
  const watch = (): void => current.installing?.addEventListener('statechange', noteWaiting);
  current.onupdatefound = watch;
  watch();
  noteWaiting();
  // Another app on the same origin may have cleared Cache Storage. The host has only the newest build's files, and
  // waking the old worker as it hands over would stall the update.
  (current.waiting ?? current.active)?.postMessage({ type: 'REFILL' });
  if (current.active) await current.update();
}
