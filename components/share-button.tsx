import { type ReactElement, useState } from 'react';
import { absoluteLink } from '@/lib/platform/address';
import { Button, type ButtonLook } from './button';
import { CopyDialog, copyText, openShareSheet } from './copy-dialog';
import { SHARE } from './icons';

interface ShareProps extends ButtonLook {
  text: string;
  /** The route and the query of the link that follows the text. */
  path: string;
  query: string;
  name?: string;
  className?: string;
  disabled?: boolean;
}

/** Opens the system's share dialog, or copies the message where there is none. Either way it also shows the message. */
export function ShareButton({ text, path, query, name = 'Share', ...button }: ShareProps): ReactElement {
  const [status, setStatus] = useState<string>();
  const message = (): string => `${text}\n${absoluteLink(path, query)}`;
  const copy = async (): Promise<void> => {
    const copied = await copyText(message());
    setStatus((open) => open && copied);
  };
  const send = async (): Promise<void> => {
    const sent = await openShareSheet({ text, url: absoluteLink(path, query) });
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
        {name}
      </Button>
      {status && (
        <CopyDialog
          title="Share"
          label="Text to share"
          text={message()}
          status={status}
          onCopy={copy}
          onClose={() => setStatus(undefined)}
        >
          {hasShareSheet() && (
            <Button icon={SHARE} onClick={send}>
              Send…
            </Button>
          )}
        </CopyDialog>
      )}
    </>
  );
}

const hasShareSheet = (): boolean => typeof navigator.share === 'function';
