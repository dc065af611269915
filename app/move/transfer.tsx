'use client';

import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { Outcome } from '@/components/alert';
import { Button } from '@/components/button';
import { ExportButtons } from '@/components/export-buttons';
import { useHydrated, useStore } from '@/components/hooks';
import { PASTE, UPLOAD } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { listKeys, storageRevision } from '@/lib/platform/local';
import { countResults, resultsRevision } from '@/lib/platform/results';
import { CHAT_MESSAGE_LENGTH } from '@/lib/shared/backup-text';
import { type Message, msg } from '@/lib/shared/messages';
import { accept, type Parsed } from '@/lib/shared/parsed';
import { importFile } from './import';
import { PasteDialog } from './paste-dialog';

/** Each result or save adds about this many characters to the copied text. */
const CHARACTERS_PER_RECORD = 60;

/** Whether the copied text would be too long for a chat. This only estimates, because making the text can be slow. */
function useIsTextLong(): boolean {
  const [revisionOfResults, revisionOfSaves] = [useStore(resultsRevision), useStore(storageRevision)];
  const [records, setRecords] = useState(0);
  useEffect(() => {
    void countResults().then((results) => setRecords(results + listKeys('save').length));
  }, [revisionOfResults, revisionOfSaves]);
  return records * CHARACTERS_PER_RECORD > CHAT_MESSAGE_LENGTH;
}

export function Transfer(): ReactElement {
  const t = useTranslator();
  const isTextLong = useIsTextLong();
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Step
        title={t('1. On the old device')}
        text={
          isTextLong
            ? t('Export your progress as a file. As text, it is too long for some chat apps.')
            : t('Copy your progress as text and send it to yourself, or export it as a file.')
        }
      >
        <ExportButtons leadsWithFile={isTextLong} />
      </Step>
      <Step
        title={t('2. On the new device')}
        text={t('Paste the text, or import the file. You will not lose anything.')}
      >
        <ImportButtons />
      </Step>
    </div>
  );
}

/** The same four buttons without their explanations, for a page that is mainly about something else. */
export function QuietTransfer(): ReactElement {
  return (
    <fieldset
      disabled={!useHydrated()}
      className="grid max-w-xl min-w-0 grid-cols-[repeat(auto-fit,minmax(5.25em,1fr))] gap-y-2 text-sm translated:grid-cols-[repeat(auto-fit,minmax(8em,1fr))] [&>.button]:gap-1 [&>.button]:px-0"
    >
      <ExportButtons quiet />
      <ImportButtons quiet />
    </fieldset>
  );
}

/** Paste and Import, with the outcome under them. Put them inside a CSS grid. */
function ImportButtons({ quiet }: { quiet?: boolean }): ReactElement {
  const t = useTranslator();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Parsed<Message>>();
  const [pasting, setPasting] = useState(false);
  return (
    <>
      <Button quiet={quiet} icon={PASTE} onClick={() => setPasting(true)}>
        {t('Paste')}
      </Button>
      <Button quiet={quiet} icon={UPLOAD} onClick={() => picker.current?.click()}>
        {t('Import')}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,.txt,application/json,text/plain"
        onChange={async ({ target }) => {
          const file = target.files?.[0];
          if (!file) return;
          setOutcome(accept(msg('Importing…')));
          setOutcome(await importFile(file));
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
      <Outcome outcome={outcome} />
      {pasting && <PasteDialog onImported={setOutcome} onClose={() => setPasting(false)} />}
    </>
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
