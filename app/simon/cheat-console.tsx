import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { CLOSE, Icon } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { focusPads } from './toy';
import { KEYS, type Send, type Simon } from './use-simon';

/** Takes the caption's place, so that it never covers a pad. */
export function CheatConsole({ simon: { snapshot, send } }: { simon: Simon }): ReactElement {
  const panel = useRef<HTMLElement>(null);
  const hint = (): void => send({ type: 'HINT' });
  const skip = (): void => send({ type: 'SKIP' });
  const close = (): void => {
    if (panel.current?.contains(document.activeElement)) focusPads();
    send({ type: 'CLOSE_CHEATS' });
  };
  useKeys(KEYS, {
    'Cheat: Hint': (event) => event.repeat || hint(),
    'Cheat: Skip level': (event) => event.repeat || skip(),
    'Close the cheats': close,
  });

  useEffect(() => {
    // A player on the pads keeps the focus, or their next Space would cheat.
    if (!document.activeElement?.matches('[data-pad]')) panel.current?.focus();
  }, []);

  return (
    <section ref={panel} tabIndex={-1} aria-label="Cheat console" className="simon-cheats">
      <button type="button" aria-disabled={!snapshot.can({ type: 'HINT' })} onClick={hint}>
        Hint
      </button>
      <button type="button" aria-disabled={!snapshot.can({ type: 'SKIP' })} onClick={skip}>
        Skip level
      </button>
      <button type="button" aria-label="Close" onClick={close}>
        <Icon path={CLOSE} />
      </button>
    </section>
  );
}

/** Each of these lets go of Ctrl, or makes it part of a shortcut, a Ctrl-click or a zoom. */
const INTERRUPTIONS = ['keydown', 'keyup', 'pointerdown', 'wheel', 'blur'];

function isCtrlAlone(event: Event): event is KeyboardEvent {
  const { type, key, shiftKey, altKey, metaKey } = event as KeyboardEvent;
  return (
    type === 'keydown' &&
    KEYS['Hold for the cheat console'].includes(key?.toLowerCase()) &&
    !shiftKey &&
    !altKey &&
    !metaKey
  );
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
