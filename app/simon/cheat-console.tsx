import { type ReactElement, useEffect, useRef } from 'react';
import { Icon } from '@/components/icon';
import { CLOSE } from '@/components/icons';
import { useKeys } from '@/components/use-keys';
import { focusPads } from './pads';
import type { Simon } from './use-simon';

/** Takes the caption's place, so that it never covers a pad. */
export function CheatConsole({ simon: { snapshot, send } }: { simon: Simon }): ReactElement {
  const panel = useRef<HTMLElement>(null);
  const hint = (): void => send({ type: 'HINT' });
  const skip = (): void => send({ type: 'SKIP' });
  const close = (): void => {
    if (panel.current?.contains(document.activeElement)) focusPads();
    send({ type: 'CLOSE_CHEATS' });
  };
  useKeys({ h: (event) => event.repeat || hint(), k: (event) => event.repeat || skip(), escape: close });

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
