import { type ReactElement, useState } from 'react';
import { downloadBackup } from '@/lib/platform/backup';
import { Alert } from './alert';
import { Button } from './button';
import { DOWNLOAD } from './icons';

export function ExportButton(): ReactElement {
  const [whole, setWhole] = useState(true);
  return (
    <>
      <Button icon={DOWNLOAD} onClick={async () => setWhole(await downloadBackup())}>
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
