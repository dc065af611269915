'use client';

import { type ReactElement, useState } from 'react';
import { CATALOGUE } from '@/app/catalogue';
import { Transfer } from '@/app/move/transfer';
import { Outcome } from '@/components/alert';
import { Button, Link } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { accentOf, type CatalogueEntry } from '@/components/entry';
import { useHydrated, useResults, useToday } from '@/components/hooks';
import { CLOSE } from '@/components/icons';
import { eraseEverything } from '@/lib/platform/backup';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';

export function Statistics(): ReactElement {
  return (
    <>
      <div className="flex flex-col gap-2">
        {CATALOGUE.map((entry, index) => (
          <Section key={entry.definition.game} entry={entry} collapsible={index > 0} />
        ))}
      </div>
      <h2 className="-mb-2 px-1 text-xl font-bold roomy:-mb-4">Move progress</h2>
      <Transfer />
      <Erase />
    </>
  );
}

/** One game's statistics. A `collapsible` section is a single line until its game has a result. */
export function Section({
  entry,
  collapsible,
}: {
  entry: CatalogueEntry;
  collapsible?: boolean;
}): ReactElement | undefined {
  const { definition } = entry;
  const results = useResults(definition);
  const today = useToday();
  const isCollapsed = collapsible && !results?.length;
  if (isCollapsed && entry.sharesPage) return undefined;
  return (
    <section
      {...accentOf(definition)}
      className={`card flex gap-4 px-4 ${isCollapsed ? 'items-center justify-between py-2' : 'flex-col py-4'}`}
    >
      <h2 className={`font-bold text-accent ${isCollapsed ? '' : 'text-xl'}`}>
        <Link to={definition.path} translate={entry.picture && 'no'}>
          {definition.name}
        </Link>
      </h2>
      {isCollapsed ? (
        <p className="text-sm text-muted">{results && 'No games finished yet'}</p>
      ) : (
        <entry.Statistics results={results} today={today} />
      )}
    </section>
  );
}

function Erase(): ReactElement {
  const [outcome, setOutcome] = useState<Parsed<string>>();
  const [asking, setAsking] = useState(false);
  const erase = (): void =>
    void eraseEverything().then(
      () => setOutcome(accept('Everything has been erased.')),
      () => setOutcome(refuse('Nothing was erased: this browser will not open its storage.')),
    );

  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-2 px-1">
      <p className="text-sm text-muted">
        Progress stays in this browser. Safari clears it after seven days without a visit, unless the app is installed.
      </p>
      <Button icon={CLOSE} className="text-danger" disabled={!useHydrated()} onClick={() => setAsking(true)}>
        Erase
      </Button>
      <Outcome outcome={outcome} />
      {asking && (
        <ConfirmDialog
          title="Erase everything?"
          confirmLabel="Erase everything"
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          This removes every result, streak, saved game and setting from this browser. Only an export can bring them
          back.
        </ConfirmDialog>
      )}
    </div>
  );
}
