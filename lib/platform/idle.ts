// Notices when nobody is playing, so that the page can let the speaker and the screen go to sleep.
import { listenFirst } from './pointers';
import { createStore } from './store';

/** A player watches Simon's tune without touching anything. This is long enough for 100 steps at its slow pace. */
export const IDLE_AFTER_MS = 110_000;

/** Whether the page has had no tap or key for a while. */
export const isIdle = createStore(false);

let timer: ReturnType<typeof setTimeout> | undefined;

function noteInput(): void {
  clearTimeout(timer);
  timer = setTimeout(() => isIdle.set(true), IDLE_AFTER_MS);
  if (isIdle.get()) isIdle.set(false);
}

/** The listeners run before a game's own, so the page is no longer idle by the time that a tap asks for its sound. */
export function watchForIdle(): void {
  // A screen reader sends a click without any pointer or key.
  for (const input of ['pointerdown', 'keydown', 'click'] as const) listenFirst(input, noteInput);
  document.addEventListener('visibilitychange', () => document.hidden || noteInput());
  noteInput();
}
