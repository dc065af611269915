/** Pixels. A thumb rolls this far without meaning to. */
const SLOP = 16;
/** A click this soon after a finger lifts is that finger's. */
const CLICK_LAG_MS = 500;

interface Finger {
  /** Absent if it landed elsewhere, or has turned out to be half of a pinch. */
  button?: HTMLElement;
  landing: PointerEvent;
  isOff?: boolean;
  overlapped: boolean;
}

interface Buttons {
  /** The button, if any, that an element is part of. */
  find: (target: Element) => HTMLElement | null | undefined;
  /** `heldFor` is in milliseconds, and 0 unless a finger or pen made the press. */
  onPress: (button: HTMLElement, heldFor: number) => void;
  /** Told whenever the buttons that are held down change. */
  onHold?: (buttons: HTMLElement[], pointerType: string) => void;
  /** Whether a lone tap on this button is left to the browser's own click. */
  leavesLoneTap?: (button: HTMLElement, pointerType?: string) => boolean;
}

/** On the window and first, because React stops events at the document while it hydrates. */
export function listenFirst<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  signal?: AbortSignal,
): void {
  window.addEventListener(type, listener, { capture: true, signal });
}

/**
 * Spares the page the mouse events and click that browsers make up after a tap, which cost as much as a press does.
 * A tap keeps them if it must take the focus from nowhere or from the keyboard, since only they do so without a ring.
 */
export function suppressNextClick(): boolean {
  if (!document.activeElement?.matches(':not(body, :focus-visible)')) return false;
  isClickUnwanted = true;
  return true;
}

let isClickUnwanted = false;

/** A touch's `touchend` comes straight after its `pointerup`. */
function endTouch(event: TouchEvent): void {
  if (isClickUnwanted && event.cancelable) event.preventDefault();
  isClickUnwanted = false;
}

/**
 * Follows each finger, pen or mouse by itself, since browsers send no click for two taps that overlap. A press counts
 * when its finger lifts, unless that has slid off or pinched. A click with no finger, as from a screen reader, counts too.
 */
export function trackPointers({ find, onPress, onHold, leavesLoneTap }: Buttons, signal?: AbortSignal): void {
  const fingers = new Map<number, Finger>();
  let liftedAt = -Infinity;

  const buttonAt = (target: EventTarget | null): HTMLElement | undefined =>
    (target instanceof Element && find(target)) || undefined;

  function reportHeld({ pointerType }: PointerEvent): void {
    onHold?.(
      [...fingers.values()].flatMap(({ button, isOff }) => (button && !isOff ? button : [])),
      pointerType,
    );
  }

  function land(event: PointerEvent): void {
    liftedAt = -Infinity;
    // Any that are still listed have lifted unheard.
    if (event.isPrimary) fingers.clear();
    if (event.button > 0 || event.defaultPrevented) return;
    for (const finger of fingers.values()) finger.overlapped = true;
    fingers.set(event.pointerId, { button: buttonAt(event.target), landing: event, overlapped: fingers.size > 0 });
    reportHeld(event);
  }

  function move(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const { clientX: x, clientY: y } = event;
    const hasMoved = Math.hypot(x - finger.landing.clientX, y - finger.landing.clientY) > SLOP;
    if (!hasMoved && !finger.isOff) return;
    if (fingers.size > 1) for (const pinching of fingers.values()) pinching.button = undefined;
    const box = finger.button?.getBoundingClientRect();
    finger.isOff = !box || x < box.left || x > box.right || y < box.top || y > box.bottom;
    reportHeld(event);
  }

  function lift(event: PointerEvent): void {
    move(event);
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    fingers.delete(event.pointerId);
    reportHeld(event);
    if (!finger.button || (!finger.overlapped && leavesLoneTap?.(finger.button, event.pointerType))) return;
    if (event.pointerType === 'touch' && !finger.isOff) suppressNextClick();
    // `onPress` may itself click.
    liftedAt = -Infinity;
    const heldFor = event.pointerType === 'mouse' ? 0 : event.timeStamp - finger.landing.timeStamp;
    if (!finger.isOff) onPress(finger.button, heldFor);
    liftedAt = event.timeStamp;
  }

  function cancel(event: PointerEvent): void {
    fingers.clear();
    reportHeld(event);
  }

  function click(event: MouseEvent): void {
    const button = buttonAt(event.target);
    // Another follower's press, for a second thumb.
    if (!button && !event.isTrusted) return;
    if (event.timeStamp - liftedAt < CLICK_LAG_MS) {
      // Its press has been counted, and may have put something else under the finger.
      event.preventDefault();
      event.stopPropagation();
    } else if (button && !leavesLoneTap?.(button)) {
      onPress(button, 0);
    }
    liftedAt = -Infinity;
  }

  function openMenu(event: PointerEvent): void {
    // A mouse's lift would go to the menu. A finger that rests on a board wants none.
    const isResting = [...fingers.values()].some(({ button, landing }) => button && landing.pointerType !== 'mouse');
    if (isResting) event.preventDefault();
    else cancel(event);
  }

  listenFirst('pointerdown', land, signal);
  listenFirst('pointermove', move, signal);
  listenFirst('pointerup', lift, signal);
  listenFirst('pointercancel', cancel, signal);
  listenFirst('touchend', (event) => endTouch(event), signal);
  listenFirst('click', click, signal);
  listenFirst('contextmenu', openMenu, signal);
  listenFirst('keydown', () => (liftedAt = -Infinity), signal);
}
