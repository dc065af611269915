import { type ReactElement, useEffect, useState } from 'react';
import { useStore } from '@/components/hooks';
import { CLOSE, Icon } from '@/components/icons';
import { dismissNotice, notices } from '@/lib/platform/store';

const PILL = 'flex items-center gap-2 rounded-2xl bg-ink px-3 text-sm/4 font-medium text-page shadow-lg';

/** Sits over the header, and lets taps through, so that a notice never comes between the player and the board. */
export function Notices({ canReload }: { canReload: boolean }): ReactElement {
  const message: string | undefined = useStore(notices)[0];
  const [declined, setDeclined] = useState(false);

  useEffect(() => {
    if (!message) return;
    const readingTime = 2000 + 80 * message.length;
    const timer = setTimeout(() => dismissNotice(message), readingTime);
    return () => clearTimeout(timer);
  }, [message]);

  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-2 top-[calc(env(safe-area-inset-top)+0.4rem)] z-20 flex justify-start sm:justify-center roomy:top-[calc(env(safe-area-inset-top)+0.9rem)]"
    >
      {canReload && !declined ? (
        <p className={`${PILL} pointer-events-auto`}>
          <button type="button" className="h-9 font-bold underline" onClick={() => location.reload()}>
            Update ready: reload
          </button>
          <button type="button" className="p-1" aria-label="Later" onClick={() => setDeclined(true)}>
            <Icon path={CLOSE} className="size-4" />
          </button>
        </p>
      ) : (
        message && <p className={`${PILL} min-h-9 max-w-md py-1.5`}>{message}</p>
      )}
    </div>
  );
}
