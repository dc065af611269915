import { type ReactElement, useState } from 'react';
import { today } from '@/lib/platform/attempts';
import { exportBackup } from '@/lib/platform/backup';
import { Alert } from './alert';
import { Button } from './button';
import { DOWNLOAD } from './icons';

export function ExportButton(): ReactElement {
  const [whole, setWhole] = useState(true);
  const download = async (): Promise<void> => {
    const backup = await exportBackup();
    const href = URL.createObjectURL(new Blob([backup.text], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: `switches-${today()}.json` }).click();
    // Safari reads the file only after it has asked the player.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    setWhole(backup.whole);
  };
  return (
    <>
      <Button icon={DOWNLOAD} onClick={download}>
        Export
      </Button>
      {!whole && (
        <div className="order-last col-span-full">
          <Alert>This browser will not open its database, so the file lacks any results that are stored there.</Alert>
        </div>
      )}
    </>
  );
}
