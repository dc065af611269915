import { type ReactElement, useEffect } from 'react';
import { useStore } from '@/components/hooks';
import { dismissNotice, notices } from '@/lib/platform/store';

const TICK_MS = 250;

/** Hangs under the header, and lets taps through, so that a notice never comes between the player and the board. */
export function Notices(): ReactElement {
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-2 top-[calc(env(safe-area-inset-top)+3rem)] z-20 flex flex-col items-center gap-1 sideways:left-1/2 sideways:items-end roomy:top-[calc(env(safe-area-inset-top)+3.75rem)]"
    >
      {useStore(notices).map((message) => (
        <Notice key={message} message={message} />
      ))}
    </div>
  );
}

function Notice({ message }: { message: string }): ReactElement {
  useEffect(() => {
    let readingTime = 2000 + 80 * message.length;
    const timer = setInterval(() => {
      // Time counts only while the notice can be read.
      if (!document.hidden && !document.querySelector('dialog[open]')) readingTime -= TICK_MS;
      if (readingTime <= 0) dismissNotice(message);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [message]);
  return <p className="notice max-w-md">{message}</p>;
}
