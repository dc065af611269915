'use client';

import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Alert, Outcome } from '@/components/alert';
import { Button } from '@/components/button';
import { Dialog } from '@/components/dialog';
import { ExportButtons } from '@/components/export-buttons';
import { useHydrated } from '@/components/hooks';
import { PASTE, UPLOAD } from '@/components/icons';
import { accept, type Parsed } from '@/lib/shared/parsed';
import { importFile, importText } from './import';

export function Transfer(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Parsed<string>>();
  const [pasting, setPasting] = useState(false);
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Step
        title="1. Take it from here"
        text="Copy your progress as text and send it to yourself, or export it as a file."
      >
        <ExportButtons />
      </Step>
      <Step title="2. Bring it in there" text="Paste the text, or import the file. It joins whatever is there already.">
        <Button primary icon={PASTE} onClick={() => setPasting(true)}>
          Paste
        </Button>
        <Button icon={UPLOAD} onClick={() => picker.current?.click()}>
          Import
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
        <Outcome outcome={outcome} />
      </Step>
      {pasting && <PasteDialog onImported={setOutcome} onClose={() => setPasting(false)} />}
    </div>
  );
}

function Step({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactElement {
  return (
    <section className="card flex flex-col gap-2 p-4">
      <h2 className="text-xl font-bold">{title}</h2>
      <p className="text-muted">{text}</p>
      <fieldset disabled={!useHydrated()} className="grid min-w-0 grid-cols-2 gap-2">
        {children}
      </fieldset>
    </section>
  );
}

type PasteDialogProps = { onImported: (outcome: Parsed<string>) => void; onClose: () => void };

function PasteDialog({ onImported, onClose }: PasteDialogProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const bringIn = async (): Promise<void> => {
    setBusy(true);
    const outcome = await importText(box.current?.value ?? '');
    setBusy(false);
    if (!outcome.ok) return setProblem(outcome.error);
    onImported(outcome);
    onClose();
  };
  return (
    <Dialog title="Paste progress" onClose={onClose}>
      <label className="flex flex-col gap-2 text-muted">
        Paste the text that you copied, or the whole message that it came in
        <textarea ref={box} data-autofocus rows={4} className="field resize-none" spellCheck={false} />
      </label>
      {problem && <Alert>{problem}</Alert>}
      <Button primary unavailable={busy} onClick={bringIn}>
        Bring it in
      </Button>
    </Dialog>
  );
}
