import { type ReactElement, useState } from 'react';
import { downloadBackup } from '@/lib/platform/backup';
import { Alert } from './alert';
import { Button } from './button';
import { DOWNLOAD } from './icons';

export function ExportButton(): ReactElement {
  const [failed, setFailed] = useState(false);
  return (
    <>
      <Button
        icon={DOWNLOAD}
        onClick={() =>
          downloadBackup().then(
            () => setFailed(false),
            () => setFailed(true),
          )
        }
      >
        Export
      </Button>
      {failed && <Alert>Nothing was exported: this browser will not open its storage.</Alert>}
    </>
  );
}
