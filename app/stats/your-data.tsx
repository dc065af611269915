'use client';

import { type ReactElement, useRef, useState } from 'react';
import { Alert } from '@/components/alert';
import { Button } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { ExportButton } from '@/components/export-button';
import { useHydrated } from '@/components/hooks';
import { CLOSE, UPLOAD } from '@/components/icons';
import { eraseEverything, mergeBackup } from '@/lib/platform/backup';
import { MAX_BACKUP_BYTES, parseBackup } from '@/lib/shared/backup';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { plural } from '@/lib/shared/words';
import { FORMATS } from './formats';

/** Windows programs may save a file again as UTF-16, which its first two bytes then say. */
function decode(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

async function importFile(file: File): Promise<Parsed<string>> {
  const failure = (cause: string): Parsed<string> => refuse(`${cause} Nothing was changed.`);
  if (file.size > MAX_BACKUP_BYTES) return failure('The file is over 50 MB.');
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return failure('The file could not be read.');
  const backup = parseBackup(decode(new Uint8Array(bytes)), FORMATS);
  if (!backup.ok) return failure(backup.error);
  const merged = await mergeBackup(backup.value).catch(() => undefined);
  if (!merged) return failure('This browser’s storage is full or turned off.');

  const { damagedSaves } = backup.value;
  const leftOut = damagedSaves > 0 ? ` Left out: ${plural(damagedSaves, 'damaged save')}.` : '';
  if (merged.results + merged.entries === 0) return accept(`Nothing new: all of it was here already.${leftOut}`);
  return accept(
    `Imported ${plural(merged.results, 'new result')}${merged.entries > 0 ? ', with saves and settings' : ''}.${leftOut}`,
  );
}

export function YourData(): ReactElement {
  const ready = useHydrated();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Parsed<string>>();
  const [asking, setAsking] = useState(false);

  const erase = (): void =>
    void eraseEverything().then(
      () => setOutcome(accept('Everything has been erased.')),
      () => setOutcome(refuse('Nothing was erased: this browser will not open its storage.')),
    );

  return (
    <section className="card flex flex-col gap-3 p-4">
      <h2 className="text-xl font-bold">Your data</h2>
      <p className="text-muted">
        Progress stays in this browser, which may clear it after a long absence. Export keeps all of it in one file, and
        Import merges such a file with what is here.
      </p>
      <fieldset disabled={!ready} className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        <ExportButton />
        <Button icon={UPLOAD} onClick={() => picker.current?.click()}>
          Import
        </Button>
        <Button icon={CLOSE} className="col-span-2 text-danger sm:col-span-1" onClick={() => setAsking(true)}>
          Erase
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          accept=".json,application/json"
          onChange={async ({ target }) => {
            const file = target.files?.[0];
            if (!file) return;
            setOutcome(accept('Importing…'));
            setOutcome(await importFile(file));
            // Otherwise choosing the same file again would do nothing.
            target.value = '';
          }}
        />
      </fieldset>
      {outcome?.ok === false && <Alert>{outcome.error}</Alert>}
      <p role="status" className="font-medium text-good empty:-mt-3">
        {outcome?.ok && outcome.value}
      </p>
      {asking && (
        <ConfirmDialog
          title="Erase everything?"
          action="Erase everything"
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          This removes every result, streak, saved game and setting from this browser. Only an export can bring them
          back.
        </ConfirmDialog>
      )}
    </section>
  );
}
