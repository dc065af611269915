import { useEffect, useEffectEvent } from 'react';
import type { Send } from './use-simon';

/** Each of these lets go of Ctrl, or makes it part of a shortcut, a Ctrl-click or a zoom. */
const INTERRUPTIONS = ['keydown', 'keyup', 'pointerdown', 'wheel', 'blur'];

function isCtrlAlone(event: Event): event is KeyboardEvent {
  const { type, key, shiftKey, altKey, metaKey } = event as KeyboardEvent;
  return type === 'keydown' && key === 'Control' && !shiftKey && !altKey && !metaKey;
}

/** Tells the machine when Ctrl is down on its own. The machine does the timing. */
export function useCtrlHold(send: Send): void {
  const onInput = useEffectEvent((event: Event) => {
    if (!isCtrlAlone(event)) send({ type: 'RELEASE_CTRL' });
    else if (!event.repeat && !document.querySelector('dialog[open]')) send({ type: 'HOLD_CTRL' });
  });
  useEffect(() => {
    const listener = (event: Event): void => onInput(event);
    for (const type of INTERRUPTIONS) window.addEventListener(type, listener, { passive: true });
    return () => INTERRUPTIONS.forEach((type) => window.removeEventListener(type, listener));
  }, []);
}
