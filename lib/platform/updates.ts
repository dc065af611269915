// Registers the service worker, finds a new build, and switches to it at a moment when that interrupts nothing.
import { msg } from '@/lib/shared/messages';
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

/**
 * Whether every file is stored for offline play. `failed`: one did not arrive, or did not match its hash. `insecure`:
 * the page is on plain HTTP. `unsupported`: the browser has no service workers, or has them turned off.
 */
export type OfflineState = 'downloading' | 'ready' | 'failed' | 'insecure' | 'unsupported';

export const offlineState = createStore<OfflineState>('downloading');

/** `waiting`: a new build is downloaded. `active`: it has taken over, and the next page load will use it. */
let stage: 'none' | 'waiting' | 'active' | 'reloading' = 'none';
let activity: Activity = 'between';
let isHeld = false;
let isDeclined = false;
let registration: ServiceWorkerRegistration | undefined;

/**
 * Call this from a layout effect. Every change to the page makes this module check whether it may reload, so the new
 * activity must be known by the time that the new screen is noticed.
 */
export function setActivity(next: Activity): void {
  activity = next;
  advance();
}

/**
 * Puts updates off while the page does not know yet whether it has a game in progress. Returns a function to end that.
 */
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
  // A reload waits for dialogs and notices to close. Each of those changes the page, so check again on every change.
  if (stage === 'none') new MutationObserver(advance).observe(document.body, { childList: true, subtree: true });
  stage = next;
  advance();
}

/** A reload would lose an open dialog, a notice that has not been read, and any moves that could not be stored. */
const isSafeToReload = (): boolean =>
  activity === 'idle' && !document.querySelector('dialog') && notices.get().length === 0 && !hasUnsavedChanges();

/** Takes the next step of an update, if the page's activity allows it. */
function advance(): void {
  if (stage === 'none' || stage === 'reloading' || isHeld) return;
  updateOffer.set(stage === 'active' && activity !== 'playing' && !isDeclined);
  if (activity === 'playing') {
    notifyOnce(msg('An update is waiting until after this game.'));
  } else if (stage === 'waiting') {
    // The new worker removes the old build's files. A game in another tab plays on, because it has all that it needs.
    registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
  } else if (isSafeToReload()) {
    stage = 'reloading';
    location.reload();
  }
}

export function startOfflineSupport(): void {
  // A page on plain HTTP has no `navigator.serviceWorker`. The check uses `in`, because the minifier assumes that the
  // property is always there, and would remove a check of its value.
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) {
    return offlineState.set(window.isSecureContext ? 'unsupported' : 'insecure');
  }
  let controlled = navigator.serviceWorker.controller !== null;
  if (controlled) offlineState.set('ready');
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data?.type === 'REFILLED') offlineState.set(data.isComplete ? 'ready' : 'failed');
  });
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker to control this page is the first install. Any after it is an update.
    if (controlled || stage === 'waiting') enterStage('active');
    else notifyOnce(msg('Ready to play offline.'));
    controlled = true;
    offlineState.set('ready');
  });

  // An installed app may go weeks without a page load, so check whenever it is shown or comes online. Registering again
  // also finishes a first download that was interrupted.
  const check = (): void => void register().catch(noteFailedDownload);
  window.addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  check();
}

/** A download that fails beside a working build is only of an update, and that build still plays offline. */
function noteFailedDownload(): void {
  if (!registration?.active && !navigator.serviceWorker.controller) offlineState.set('failed');
}

async function register(): Promise<void> {
  const current = await navigator.serviceWorker.register(sitePath('/sw.js'));
  registration = current;
  const noteWaiting = (): void => {
    if (current.waiting && current.active) enterStage('waiting');
  };
  const watch = (): void => {
    const worker = current.installing;
    if (worker && !current.active) offlineState.set('downloading');
    worker?.addEventListener('statechange', () =>
      worker.state === 'redundant' ? noteFailedDownload() : noteWaiting(),
    );
  };
  current.onupdatefound = watch;
  watch();
  noteWaiting();
  // Another app on the same origin may have cleared Cache Storage, so a worker is asked to fetch what is missing. It is
  // the newest worker, because the host has only the newest build's files, and because waking the old worker while it
  // is being replaced would stall the update.
  (current.waiting ?? current.active)?.postMessage({ type: 'REFILL' });
  if (current.active) await current.update();
}
