// Ignores the second tap of a double tap when the first has put something else under the finger.
import { parseJson } from '@/lib/shared/parsed';
import { listenFirst } from './pointers';
import { readForTab, writeForTab } from './tab-storage';

const DOUBLE_TAP_MS = 400;
/** How far apart, in pixels, the two taps of a double tap may land, for each type of pointer. */
const DOUBLE_TAP_DISTANCE: Record<string, number> = { mouse: 12, pen: 24, touch: 36 };
/** A button shrinks a little while it is pressed, so it counts as moved only past this many pixels. */
const MOVED_DISTANCE = 16;

const CONTROLS = 'a, button, input, select, textarea, label, summary, dialog';
const CELLS = '[data-cell], [data-pad]';
const MOVE_BUTTONS = `${CELLS}, [data-move-buttons], [data-press-on-down]`;

interface ControlState {
  action: string | null;
  position?: { x: number; y: number };
}

/**
 * React can reuse one element for another action, as when Start turns into Reset. Such a button says what it does now
 * in `data-action`, and a link says so in `href`. A button that only toggles, such as Mute, has neither.
 */
const actionOf = (control: Element): string | null =>
  control.getAttribute('data-action') ?? control.getAttribute('href');

interface Tap {
  x: number;
  y: number;
  /** Milliseconds since 1970. */
  at: number;
}

/** An event's own time stamp counts from the start of its page, so it could not be compared with another page's. */
const timeOf = (event: Event): number => event.timeStamp + performance.timeOrigin;

interface RememberedTap extends Tap {
  /** Every control that could be used when the tap landed. */
  controls: Map<Element, ControlState>;
  /** Whether it was on a link or an ordinary button, and so may have opened a board. */
  mayOpenBoard: boolean;
}

/** The last tap that was not ignored. */
let lastTap: RememberedTap | undefined;
let isIgnoringTap = false;

function isSecondTapOnNewControl(control: Element | null, event: PointerEvent): boolean {
  if (!lastTap || !control) return false;
  // Cells and pads are meant to be tapped quickly, so one move after another always counts.
  if (control.matches(CELLS) && !lastTap.mayOpenBoard) return false;
  // The difference is negative if the device's clock was put back between two pages.
  if (Math.abs(timeOf(event) - lastTap.at) > DOUBLE_TAP_MS) return false;
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  if (distance > DOUBLE_TAP_DISTANCE[event.pointerType]) return false;

  const before = lastTap.controls.get(control);
  if (!before || before.action !== actionOf(control)) return true;
  if (!before.position) return false;
  const { x, y } = control.getBoundingClientRect();
  return Math.hypot(x - before.position.x, y - before.position.y) > MOVED_DISTANCE;
}

/** While a dialog is open, the controls behind it cannot be used. */
function usableControls(selector: string): Element[] {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const controls = [...(dialog ?? document).querySelectorAll(selector)];
  return dialog ? [...controls, dialog] : controls;
}

function rememberTap(tapped: Element | null, event: PointerEvent): void {
  // Measuring every control is slow, and a move in a game does not shift any of them, so a move skips it.
  const isMove = Boolean(tapped?.closest(MOVE_BUTTONS));
  const mayOpenBoard = tapped !== null && !isMove;
  const controls = new Map<Element, ControlState>();
  for (const control of usableControls(mayOpenBoard ? CONTROLS : `:is(${CONTROLS}):not(${CELLS})`)) {
    const position = isMove || control.matches(CELLS) ? undefined : control.getBoundingClientRect();
    controls.set(control, { action: actionOf(control), position });
  }
  lastTap = { x: event.clientX, y: event.clientY, at: timeOf(event), controls, mayOpenBoard };
}

function filterTap(event: PointerEvent): void {
  if (!event.isTrusted) return;
  if (event.type === 'pointerdown') {
    const control = (event.target as Element).closest(CONTROLS);
    isIgnoringTap = isSecondTapOnNewControl(control, event);
    if (!isIgnoringTap) rememberTap(control, event);
  } else if (event.type === 'pointerup' && lastTap && !isIgnoringTap) {
    // The time for a second tap is counted from when the first one lifts.
    lastTap.at = timeOf(event);
  }
  // A click's `detail` counts its taps, so it is 0 for one from a keyboard or a screen reader.
  const isKeyboardClick = event.type === 'click' && event.detail === 0;
  if (isIgnoringTap && !isKeyboardClick) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (event.type === 'click') isIgnoringTap = false;
}

type StoredTap = Tap & { page: string };

function storeTapForNextPage(): void {
  if (!lastTap) return;
  const tap: StoredTap = { x: lastTap.x, y: lastTap.y, at: lastTap.at, page: location.href };
  writeForTab('tap', JSON.stringify(tap));
}

/** The first tap of a double tap may have followed a link to this page. Every control here is then a new one. */
function tapFromPreviousPage(): RememberedTap | undefined {
  const tap = parseJson(readForTab('tap') ?? '') as StoredTap | undefined;
  // After a reload or Back, the tap was on some page other than the one whose link led here.
  if (tap?.page !== document.referrer) return undefined;
  return { ...tap, controls: new Map(), mayOpenBoard: true };
}

/**
 * The first tap of a double tap can put another control under the finger, such as the button that confirms Erase. This
 * ignores the second tap if its control has appeared, moved or changed its action since the first. Call it before
 * anything else listens for pointers, so that no other listener gets a tap that is ignored.
 */
export function guardDoubleTaps(): void {
  lastTap = tapFromPreviousPage();
  window.addEventListener('pagehide', storeTapForNextPage);
  for (const type of ['pointerdown', 'pointerup', 'click'] as const) listenFirst(type, filterTap);
}
