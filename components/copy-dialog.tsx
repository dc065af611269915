import type { ReactElement, ReactNode } from 'react';
import { type Message, msg } from '@/lib/shared/messages';
import { Button } from './button';
import { Dialog } from './dialog';
import { COPY } from './icons';
import { useTranslator } from './language';

const toBlob = (text: string): Blob => new Blob([text], { type: 'text/plain' });

/**
 * Returns a message that says whether the text was copied. A browser may have no clipboard, or refuse to use it.
 *
 * Safari copies only during a tap, and an `await` ends that. So call this from the tap's handler, and pass a text that
 * takes time to make as a promise. The clipboard then waits for it.
 */
export async function copyText(text: string | Promise<string>): Promise<Message> {
  try {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text.then(toBlob) })]);
    return msg('Copied.');
  } catch {
    return msg('This browser would not copy it. Select the text and copy it.');
  }
}

/** Opens the system's share dialog. Returns false if the browser has none or refuses it, or the player cancels it. */
export async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch {
    return false;
  }
}

interface CopyDialogProps {
  title: string;
  label: string;
  text: string;
  status: Message;
  onCopy: () => void;
  onClose: () => void;
  /** Buttons beside Copy. */
  children?: ReactNode;
}

/**
 * Shows a text with a Copy button. The text stays on screen, so that it can be copied by hand if the clipboard fails.
 */
export function CopyDialog({ title, label, text, status, onCopy, onClose, children }: CopyDialogProps): ReactElement {
  const t = useTranslator();
  return (
    <Dialog title={title} onClose={onClose}>
      <textarea
        readOnly
        dir="auto"
        aria-label={label}
        className="field resize-none sideways:max-h-30"
        rows={Math.min(text.split('\n').length + 4, 9)}
        value={text}
        onFocus={(event) => event.target.select()}
      />
      <p role="status" className="text-sm text-muted">
        {t(status)}
      </p>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <Button primary icon={COPY} data-autofocus onClick={onCopy}>
          {t('Copy')}
        </Button>
        {children}
      </div>
    </Dialog>
  );
}
