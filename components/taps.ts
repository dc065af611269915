import { type DOMAttributes, useRef } from 'react';
import { readForTab, writeForTab } from '@/lib/platform/local';
import { listenFirst, suppressNextClick, trackPointers } from '@/lib/platform/pointers';
import { parseJson } from '@/lib/shared/parsed';

/**
 * Makes buttons answer as the finger lands, like piano keys, for games that run in real time. A click counts only
 * when no pointer came before it, as from a keyboard or a screen reader. Gives each button's handlers.
 */
export function usePressOnPointerDown(): (
  onPress: () => void,
) => DOMAttributes<HTMLButtonElement> & { 'data-contact': '' } {
  const pressedByPointer = useRef(false);
  const forget = (): void => void (pressedByPointer.current = false);
  return (onPress) => ({
    'data-contact': '',
    onPointerDown({ button }) {
      if (button > 0) return;
      pressedByPointer.current = true;
      onPress();
    },
    onPointerUp: ({ pointerType }) => pointerType === 'touch' && suppressNextClick() && forget(),
    onPointerCancel: forget,
    onKeyDown: forget,
    onClick() {
      if (!pressedByPointer.current) onPress();
      forget();
    },
  });
}

const DOUBLE_TAP_MS = 400;
/** How far apart, in pixels, the halves of a double tap may land. */
const REACH: Record<string, number> = { mouse: 12, pen: 24, touch: 36 };
const CONTROLS = 'a, button, input, select, textarea, label, summary, dialog';
const BOARDS = '[data-cell], [data-pad]';

interface Sighting {
  name: string;
  place?: { x: number; y: number };
}

/** A `data-toggle` button changes its name at each press, but is the same tool. */
function sight(control: Element, withPlace = true): Sighting {
  const name = control.matches('[data-toggle], dialog') ? '' : `${control.ariaLabel}${control.textContent}`;
  return { name, place: withPlace ? control.getBoundingClientRect() : undefined };
}

/** The last tap that counted, and every control that could be used when it landed. */
let last: { x: number; y: number; at: number; controls: Map<Element, Sighting> } | undefined;
let ignoring = false;

function hasJustAppeared(control: Element | null, { clientX, clientY, timeStamp, pointerType }: PointerEvent): boolean {
  if (!last || !control || control.matches(BOARDS) || timeStamp - last.at > DOUBLE_TAP_MS) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > REACH[pointerType]) return false;
  const [before, now] = [last.controls.get(control), sight(control)];
  if (before?.name !== now.name) return true;
  // A button shrinks a little while it is pressed.
  return !!before.place && !!now.place && Math.hypot(now.place.x - before.place.x, now.place.y - before.place.y) > 16;
}

function onPointer(event: PointerEvent): void {
  if (!event.isTrusted) return;
  const control = (event.target as Element).closest(CONTROLS);
  if (event.type === 'pointerdown') {
    ignoring = hasJustAppeared(control, event);
    if (!ignoring) {
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      const usable = [
        ...(dialog ?? document).querySelectorAll(`:is(${CONTROLS}):not(${BOARDS})`),
        ...(dialog ? [dialog] : []),
      ];
      // A move in a game shifts no control, and is spared the measuring.
      const isMove = control?.closest(`${BOARDS}, [data-quick], [data-contact]`);
      const controls = new Map(usable.map((one) => [one, sight(one, !isMove)]));
      last = { x: event.clientX, y: event.clientY, at: event.timeStamp, controls };
    }
  } else if (event.type === 'pointerup' && last && !ignoring) {
    last.at = event.timeStamp;
  }
  // A click from a keyboard or a screen reader has no count of taps.
  if (ignoring && (event.type !== 'click' || event.detail > 0)) {
    event.preventDefault();
    event.stopPropagation();
  }
  if (event.type === 'click') ignoring = false;
}

/** A tap may have led to this page, where every control is new. */
function tapThatLedHere(): typeof last {
  const tap = parseJson(readForTab('tap') ?? '') as { x: number; y: number; at: number } | undefined;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!tap || !document.referrer || arrival?.type !== 'navigate') return undefined;
  return { ...tap, at: tap.at - performance.timeOrigin, controls: new Map() };
}

function handOnTap(): void {
  if (last) writeForTab('tap', JSON.stringify({ x: last.x, y: last.y, at: last.at + performance.timeOrigin }));
}

/** Keeps the second half of a double tap off any control that the first half has put under the finger. */
export function guardDoubleTaps(): void {
  last ??= tapThatLedHere();
  window.addEventListener('pagehide', handOnTap);
  for (const type of ['pointerdown', 'pointerup', 'click'] as const) window.addEventListener(type, onPointer, true);
}

/**
 * Two thumbs whose taps overlap press two buttons, where the browser would click neither. Inside `data-quick` a lone
 * tap goes this way too, which costs less than a click. Grids see to their own.
 */
export function countOverlappingTaps(): void {
  trackPointers({
    find: (target) => target.closest<HTMLElement>('.game-layout button:not([role=grid] *, dialog *, [data-contact])'),
    onPress: (button) => button.click(),
    leavesLoneTap: (button, pointerType) => pointerType !== 'touch' || !button.closest('[data-quick]'),
  });
}

/** A finger cannot hover, and React would look through the whole tree for each of these on every tap. */
export function ignoreTouchHover(): void {
  for (const type of ['pointerover', 'pointerout', 'gotpointercapture', 'lostpointercapture'] as const) {
    listenFirst(type, (event) => event.pointerType === 'touch' && event.stopPropagation());
  }
}
