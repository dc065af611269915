import { type ReactElement, useState } from 'react';
import { today } from '@/lib/platform/attempts';
import { exportBackup } from '@/lib/platform/backup';
import { isInstalled, isIos } from '@/lib/platform/device';
import { CHAT_MESSAGE_LENGTH, packBackup } from '@/lib/shared/backup-text';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { Alert } from './alert';
import { Button } from './button';
import { CopyDialog, copyText, openShareSheet } from './copy-dialog';
import { COPY, DOWNLOAD, SHARE } from './icons';
import { useTranslator } from './language';

function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the file only after the player has agreed to the download, so its address must last until then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Copy and Export, which give the same backup as text and as a file. Put them inside a CSS grid. Copy comes first,
 * unless `leadsWithFile` is set.
 */
export function ExportButtons({ leadsWithFile, quiet }: { leadsWithFile?: boolean; quiet?: boolean }): ReactElement {
  const t = useTranslator();
  const [isComplete, setComplete] = useState(true);
  const [copy, setCopy] = useState<{ text: string; status: Message }>();
  const [sending, setSending] = useState<{ file: File; status: Message }>();
  const read = async (): Promise<string> => {
    const backup = await exportBackup();
    setComplete(backup.isComplete);
    return backup.text;
  };
  const exportFile = async (): Promise<void> => {
    const text = await read();
    // Chrome shares only the kinds of file on a list that lacks JSON, although its `canShare` accepts any kind.
    const file = new File([text], `switches-${today()}.txt`, { type: 'text/plain' });
    const canSend = navigator.canShare?.({ files: [file] });
    // In an installed iOS app a download saves nothing, or opens a preview with no way back, so the file is shared
    // instead.
    if (canSend && isIos() && isInstalled()) return send(file);
    saveFile(new File([text], `switches-${today()}.json`, { type: 'application/json' }));
    if (canSend) setSending({ file, status: msg('You can also send the file.') });
  };
  // A browser shares only soon after a tap, and a slow export can miss that. So Send file stays on screen for another
  // tap.
  const send = async (file: File): Promise<void> => {
    const sent = await openShareSheet({ files: [file] });
    setSending({ file, status: sent ? msg('Shared.') : msg('The file was not sent.') });
  };
  const copyAndShow = async (source: string | Promise<string>): Promise<void> => {
    const copied = copyText(source);
    const text = await source;
    // The dialog does not wait for the copy, because a clipboard that is waiting for permission may never answer.
    setCopy({ text, status: msg('Copy this text.') });
    const status = await copied;
    setCopy((open) => open && { text, status });
  };
  const warning = msg('This browser will not open its database, so the results in it are missing from the export.');
  const buttons = [
    <Button
      key="copy"
      quiet={quiet}
      primary={!quiet && !leadsWithFile}
      icon={COPY}
      onClick={() => copyAndShow(read().then(packBackup))}
    >
      {t('Copy')}
    </Button>,
    <Button key="export" quiet={quiet} primary={leadsWithFile} icon={DOWNLOAD} onClick={exportFile}>
      {t('Export')}
    </Button>,
  ];
  const isLong = copy !== undefined && copy.text.length > CHAT_MESSAGE_LENGTH;
  const advice = [
    isLong && msg('It is too long for some chat apps, so a file is safer.'),
    isComplete ? msg('On the other device, choose Menu, Move progress, Paste.') : warning,
  ];
  return (
    <>
      {leadsWithFile ? buttons.reverse() : buttons}
      {sending && (
        <div className="col-span-full flex flex-wrap items-center justify-between gap-2">
          <p role="status" className="text-sm text-muted">
            {t(sending.status)}
          </p>
          <Button icon={SHARE} onClick={() => send(sending.file)}>
            {t('Send file…')}
          </Button>
        </div>
      )}
      {!isComplete && (
        <div className="col-span-full">
          <Alert>{t(warning)}</Alert>
        </div>
      )}
      {copy && (
        <CopyDialog
          title={t('Copy progress')}
          label={t('Your progress, as text')}
          text={copy.text}
          status={joinSentences([copy.status, ...advice])}
          onCopy={() => copyAndShow(copy.text)}
          onClose={() => setCopy(undefined)}
        >
          {isLong && (
            <Button
              icon={DOWNLOAD}
              onClick={() => {
                setCopy(undefined);
                void exportFile();
              }}
            >
              {t('Use a file')}
            </Button>
          )}
        </CopyDialog>
      )}
    </>
  );
}
