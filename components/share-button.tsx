import { type ReactElement, useState } from 'react';
import { absoluteLink } from '@/lib/platform/address';
import { Button, type ButtonLook } from './button';
import { Dialog } from './dialog';
import { COPY, SHARE } from './icons';

interface ShareProps extends ButtonLook {
  text: string;
  /** The route and the query of the link that follows the text. */
  path: string;
  query: string;
  disabled?: boolean;
}

/** Offers the share sheet, or else copies. Whatever either does, the text stays on screen to be copied by hand. */
export function ShareButton({ text, path, query, ...button }: ShareProps): ReactElement {
  const [status, setStatus] = useState<string>();
  const message = (): string => `${text}\n${absoluteLink(path, query)}`;
  const copy = async (): Promise<void> => {
    const copied = await copyText(message());
    setStatus((open) => open && (copied ? 'Copied.' : 'This browser would not copy it. Select the text and copy it.'));
  };
  const send = async (): Promise<void> => {
    const sent = await openShareSheet(text, absoluteLink(path, query));
    setStatus((open) => open && (sent ? 'Shared.' : 'Nothing was sent. You can copy it instead.'));
  };

  return (
    <>
      <Button
        icon={SHARE}
        {...button}
        onClick={() => {
          setStatus('Send this to a friend.');
          void (hasShareSheet() ? send() : copy());
        }}
      >
        Share
      </Button>
      {status && (
        <Dialog title="Share" onClose={() => setStatus(undefined)}>
          <textarea
            readOnly
            aria-label="Text to share"
            className="field resize-none"
            rows={Math.min(text.split('\n').length + 4, 9)}
            value={message()}
            onFocus={(event) => event.target.select()}
          />
          <p role="status" className="text-sm text-muted">
            {status}
          </p>
          <div className="flex gap-2 *:flex-1">
            <Button primary icon={COPY} data-autofocus onClick={copy}>
              Copy
            </Button>
            {hasShareSheet() && (
              <Button icon={SHARE} onClick={send}>
                Send…
              </Button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}

const hasShareSheet = (): boolean => typeof navigator.share === 'function';

/** False when the sheet is missing, refused or cancelled. */
async function openShareSheet(text: string, url: string): Promise<boolean> {
  try {
    await navigator.share({ text, url });
    return true;
  } catch {
    return false;
  }
}

/** False when the clipboard is missing or refused. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
