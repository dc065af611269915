'use client';

import { type ReactElement, useEffect, useRef, useState } from 'react';
import { CATALOGUE, DEFINITIONS } from '@/app/catalogue';
import { Alert } from '@/components/alert';
import { Button, Link } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { accentOf, type Entry } from '@/components/entry';
import { ExportButton } from '@/components/export-button';
import { useHydrated, useResults, useToday } from '@/components/hooks';
import { CLOSE, UPLOAD } from '@/components/icons';
import { eraseEverything, mergeBackup } from '@/lib/platform/backup';
import { describeImport, MAX_BACKUP_BYTES, parseBackup } from '@/lib/shared/backup';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';

export function Statistics(): ReactElement {
  return (
    <>
      {CATALOGUE.map((entry) => (
        <Section key={entry.definition.game} entry={entry} />
      ))}
      <YourData />
    </>
  );
}

export function Section({ entry }: { entry: Entry }): ReactElement {
  const { definition } = entry;
  return (
    <section {...accentOf(definition)} className="card flex flex-col gap-4 p-4">
      <h2 className="text-xl font-bold text-accent">
        <Link to={definition.path}>{definition.name}</Link>
      </h2>
      <entry.Statistics results={useResults(definition)} today={useToday()} />
    </section>
  );
}

/** Unlike `File.text`, this honours the byte-order mark of a file that Windows has saved again as UTF-16. */
function readText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });
}

async function importFile(file: File): Promise<Parsed<string>> {
  const failure = (cause: string): Parsed<string> => refuse(`${cause} Nothing was changed.`);
  if (file.size > MAX_BACKUP_BYTES) return failure('The file is over 50 MB.');
  const text = await readText(file);
  if (text === undefined) return failure('The file could not be read.');
  const backup = parseBackup(text, DEFINITIONS);
  if (!backup.ok) return failure(backup.error);
  const merged = await mergeBackup(backup.value, DEFINITIONS).catch(() => undefined);
  return merged
    ? describeImport(merged, backup.value.damaged)
    : failure('This browser’s storage is full or turned off.');
}

function YourData(): ReactElement {
  const ready = useHydrated();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Parsed<string>>();
  const [asking, setAsking] = useState(false);

  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome) report.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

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
      <div ref={report} className={`scroll-my-4 ${outcome ? '' : '-mt-3'}`}>
        {outcome?.ok === false && <Alert>{outcome.error}</Alert>}
        <p role="status" className="font-medium text-good">
          {outcome?.ok && outcome.value}
        </p>
      </div>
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
