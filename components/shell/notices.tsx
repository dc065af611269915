import { memo, type ReactElement, useEffect, useRef } from 'react';
import { useStore } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { dismissNotice, notices } from '@/lib/platform/store';
import type { Message } from '@/lib/shared/messages';

const TICK_MS = 250;

/** Shows the notices one after another, since a pile of them would cover a score. Taps pass through them. */
export const Notices = memo(function Notices(): ReactElement {
  const message = useStore(notices).at(0);
  return (
    <div role="status" className="notices">
      {message && <Notice key={JSON.stringify(message)} message={message} />}
    </div>
  );
});

function isInSight(notice: Element | null): boolean {
  const isScrolledAway = notice !== null && notice.getBoundingClientRect().bottom < 0;
  const awaitsWords = document.documentElement.hasAttribute('data-awaits-words');
  return !document.hidden && !awaitsWords && !document.querySelector('dialog[open]') && !isScrolledAway;
}

function Notice({ message }: { message: Message }): ReactElement {
  const t = useTranslator();
  const text = t(message);
  const notice = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    let readingTime = 2000 + 80 * text.length;
    const timer = setInterval(() => {
      // The time runs only while the notice can be seen, or it could go without being read.
      if (isInSight(notice.current)) readingTime -= TICK_MS;
      if (readingTime <= 0) dismissNotice(message);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [message, text]);
  return (
    <p ref={notice} className="notice max-w-md">
      {text}
    </p>
  );
}
