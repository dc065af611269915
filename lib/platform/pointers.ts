// Turns the pointer events of fingers, pens and mice into presses of buttons.

/** A thumb can roll this many pixels during a tap, so a shorter movement is not a slide or a pinch. */
const TAP_TOLERANCE = 16;
/** A click that comes this soon after a pointer has lifted is the browser's click for that same tap. */
const CLICK_DELAY_MS = 500;

/** A finger, pen or mouse button that is down. */
interface ActivePointer {
  /** Undefined if the pointer did not land on one of the buttons, or has turned out to be half of a pinch. */
  button?: HTMLElement;
  downEvent: PointerEvent;
  hasSlidOff?: boolean;
  /** Whether another pointer has been down at the same time. */
  hasOverlapped: boolean;
}

interface PointerOptions {
  /** Returns the button that an element is part of, if it is one of those to track. */
  findButton: (target: Element) => HTMLElement | null | undefined;
  /** `heldFor` is in milliseconds. It is 0 unless a finger or a pen made the press. */
  onPress: (button: HTMLElement, heldFor: number) => void;
  /** Called whenever the buttons that are held down may have changed. */
  onHold?: (buttons: HTMLElement[], pointerType: string) => void;
  /** Whether to leave a tap on this button to the browser's own click, as long as no other tap overlaps it. */
  usesNativeClick?: (button: HTMLElement, pointerType?: string) => boolean;
}

/**
 * Listens on the window in the capture phase, and so before any other listener. React stops events at the document
 * while it hydrates, so a listener further in would miss a press that is made in that moment.
 */
export function listenFirst<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  signal?: AbortSignal,
): void {
  window.addEventListener(type, listener, { capture: true, signal });
}

let isClickSuppressed = false;

/**
 * Call this from a touch's `pointerup`. It stops the mouse events and the click that a browser sends after a tap, which
 * take a slow phone as long as the press itself. Returns whether it did.
 *
 * They are left alone while nothing has the focus or a focus ring is showing. The tap must move the focus then, and
 * only those events do so without drawing a ring.
 */
export function suppressNextClick(): boolean {
  if (!document.activeElement?.matches(':not(body, :focus-visible)')) return false;
  isClickSuppressed = true;
  return true;
}

/** A touch's `touchend` comes straight after its `pointerup`, and cancelling it is what stops the click. */
function onTouchEnd(event: TouchEvent): void {
  if (isClickSuppressed && event.cancelable) event.preventDefault();
  isClickSuppressed = false;
}

function isInside(element: Element, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Tracks each pointer separately, because browsers send no click for two taps that overlap in time. A press counts when
 * its pointer lifts, unless that has slid off the button or pinched. A click with no pointer before it, as a screen
 * reader sends, counts too.
 */
export function trackPointers(options: PointerOptions, signal?: AbortSignal): void {
  const { findButton, onPress, onHold, usesNativeClick } = options;
  const pointers = new Map<number, ActivePointer>();
  /** When the last tap that was handled here ended, for as long as its click may still be on the way. */
  let handledTapAt: number | undefined;

  function buttonAt(target: EventTarget | null): HTMLElement | undefined {
    return target instanceof Element ? (findButton(target) ?? undefined) : undefined;
  }

  function reportHeld({ pointerType }: PointerEvent): void {
    const held = [...pointers.values()].flatMap(({ button, hasSlidOff }) => (button && !hasSlidOff ? button : []));
    onHold?.(held, pointerType);
  }

  function onPointerDown(event: PointerEvent): void {
    handledTapAt = undefined;
    // A primary pointer is the first one down. So any that are still listed have lifted without our getting the event.
    if (event.isPrimary) pointers.clear();
    if (event.button > 0 || event.defaultPrevented) return;
    const hasOverlapped = pointers.size > 0;
    for (const other of pointers.values()) other.hasOverlapped = true;
    pointers.set(event.pointerId, { button: buttonAt(event.target), downEvent: event, hasOverlapped });
    reportHeld(event);
  }

  function onPointerMove(event: PointerEvent): void {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    const distance = Math.hypot(event.clientX - pointer.downEvent.clientX, event.clientY - pointer.downEvent.clientY);
    if (distance <= TAP_TOLERANCE && !pointer.hasSlidOff) return;
    // A finger that moves while another is down is pinching, so neither of them presses anything.
    if (pointers.size > 1) for (const pinching of pointers.values()) pinching.button = undefined;
    pointer.hasSlidOff = !pointer.button || !isInside(pointer.button, event);
    reportHeld(event);
  }

  function onPointerUp(event: PointerEvent): void {
    onPointerMove(event);
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    pointers.delete(event.pointerId);
    reportHeld(event);
    const { button, downEvent, hasSlidOff, hasOverlapped } = pointer;
    if (!button) return;
    if (!hasOverlapped && usesNativeClick?.(button, event.pointerType)) return;

    if (!hasSlidOff) {
      if (event.pointerType === 'touch') suppressNextClick();
      // `onPress` may call the button's `click()`, and `onClick` must not mistake that for the click of an earlier tap.
      handledTapAt = undefined;
      onPress(button, event.pointerType === 'mouse' ? 0 : event.timeStamp - downEvent.timeStamp);
    }
    handledTapAt = event.timeStamp;
  }

  function cancelAll(event: PointerEvent): void {
    pointers.clear();
    reportHeld(event);
  }

  function onClick(event: MouseEvent): void {
    const button = buttonAt(event.target);
    // A page can have several trackers. This click is one that another of them has made for its own button.
    if (!button && !event.isTrusted) return;
    if (handledTapAt !== undefined && event.timeStamp - handledTapAt < CLICK_DELAY_MS) {
      // The tap has been handled already, and may have put another button under the finger, which must not be clicked.
      event.preventDefault();
      event.stopPropagation();
    } else if (button && !usesNativeClick?.(button)) {
      onPress(button, 0);
    }
    handledTapAt = undefined;
  }

  function onContextMenu(event: PointerEvent): void {
    const isLongPress = [...pointers.values()].some(
      ({ button, downEvent }) => button && downEvent.pointerType !== 'mouse',
    );
    // A finger that rests on a board is not asking for the menu. When a mouse opens it, the menu takes the `pointerup`,
    // so the press is cancelled here or its button would stay held down.
    if (isLongPress) event.preventDefault();
    else cancelAll(event);
  }

  listenFirst('pointerdown', onPointerDown, signal);
  listenFirst('pointermove', onPointerMove, signal);
  listenFirst('pointerup', onPointerUp, signal);
  listenFirst('pointercancel', cancelAll, signal);
  // Each tracker needs a function of its own here. A shared one would be added once, and removed by the first to stop.
  listenFirst('touchend', (event) => onTouchEnd(event), signal);
  listenFirst('click', onClick, signal);
  listenFirst('contextmenu', onContextMenu, signal);
  // A click that follows a key comes from the keyboard, however soon after a tap it is.
  listenFirst('keydown', () => (handledTapAt = undefined), signal);
}
