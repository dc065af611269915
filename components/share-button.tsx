import { type ReactElement, useState } from 'react';
import { absoluteLink } from '@/lib/platform/address';
import { type Message, msg } from '@/lib/shared/messages';
import { Button, type ButtonLook } from './button';
import { CopyDialog, copyText, openShareSheet } from './copy-dialog';
import { SHARE } from './icons';
import { useTranslator } from './language';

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
export function ShareButton({ text, path, query, name, ...button }: ShareProps): ReactElement {
  const t = useTranslator();
  const [status, setStatus] = useState<Message>();
  const message = (): string => `${text}\n${absoluteLink(path, query)}`;
  const copy = async (): Promise<void> => {
    const copied = await copyText(message());
    setStatus((open) => open && copied);
  };
  const send = async (): Promise<void> => {
    const sent = await openShareSheet({ text, url: absoluteLink(path, query) });
    setStatus((open) => open && (sent ? msg('Shared.') : msg('Nothing was sent. You can copy it instead.')));
  };

  return (
    <>
      <Button
        icon={SHARE}
        {...button}
        onClick={() => {
          setStatus(msg('Send this to a friend.'));
          void (hasShareSheet() ? send() : copy());
        }}
      >
        {name ?? t('Share')}
      </Button>
      {status && (
        <CopyDialog
          title={t('Share')}
          label={t('Text to share')}
          text={message()}
          status={status}
          onCopy={copy}
          onClose={() => setStatus(undefined)}
        >
          {hasShareSheet() && (
            <Button icon={SHARE} onClick={send}>
              {t('Send…')}
            </Button>
          )}
        </CopyDialog>
      )}
    </>
  );
}

const hasShareSheet = (): boolean => typeof navigator.share === 'function';
