import { type ReactElement, useState } from 'react';
import { today } from '@/lib/platform/attempts';
import { exportBackup } from '@/lib/platform/backup';
import { packBackup } from '@/lib/shared/backup-text';
import { Alert } from './alert';
import { Button } from './button';
import { CopyDialog, copyText } from './copy-dialog';
import { COPY, DOWNLOAD } from './icons';

/** The same export as text and as a file. They stand in a grid. */
export function ExportButtons(): ReactElement {
  const [whole, setWhole] = useState(true);
  const [copy, setCopy] = useState<{ text: string; status: string }>();
  const read = async (): Promise<string> => {
    const backup = await exportBackup();
    setWhole(backup.whole);
    return backup.text;
  };
  const download = async (): Promise<void> => {
    const href = URL.createObjectURL(new Blob([await read()], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: `switches-${today()}.json` }).click();
    // Safari reads the file only after it has asked the player.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  // Safari copies only in the same step as a tap, so there it takes the dialog's own button.
  const offer = async (text: string): Promise<void> => {
    // Shown at once, since a clipboard that is waiting for permission may never answer.
    setCopy({ text, status: 'Copy this text.' });
    const status = await copyText(text);
    setCopy((open) => open && { text, status });
  };
  const warning = 'This browser will not open its database, so the export lacks any results that are stored there.';
  return (
    <>
      <Button primary icon={COPY} onClick={() => read().then(packBackup).then(offer)}>
        Copy
      </Button>
      <Button icon={DOWNLOAD} onClick={download}>
        Export
      </Button>
      {!whole && (
        <div className="col-span-full">
          <Alert>{warning}</Alert>
        </div>
      )}
      {copy && (
        <CopyDialog
          title="Copy progress"
          label="Your progress, as text"
          text={copy.text}
          status={`${copy.status} ${whole ? 'On the other device, choose Menu, Move progress, Paste.' : warning}`}
          onCopy={() => offer(copy.text)}
          onClose={() => setCopy(undefined)}
        />
      )}
    </>
  );
}
