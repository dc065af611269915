'use client';

import { type ReactElement, useCallback, useLayoutEffect, useState } from 'react';
import { CATALOGUE } from '@/app/catalogue';
import { QuietTransfer } from '@/app/move/transfer';
import { Outcome } from '@/components/alert';
import { Button, ButtonLink, Link } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { accentOf, type CatalogueEntry } from '@/components/entry';
import { Readout, Readouts } from '@/components/game-layout';
import { useHydrated, useResults, useToday } from '@/components/hooks';
import { CLOSE, PLAY } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { eraseEverything } from '@/lib/platform/backup';
import { type Message, msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { switches } from '@/lib/switches/definition';

export function Statistics(): ReactElement {
  const t = useTranslator();
  const [hasResults, setHasResults] = useState<Record<string, boolean>>({});
  const onRead = useCallback((game: string, has: boolean) => setHasResults((known) => ({ ...known, [game]: has })), []);
  const isRead = CATALOGUE.every(({ definition }) => definition.game in hasResults);
  const unplayed = CATALOGUE.filter(({ definition, sharesPage }) => !sharesPage && !hasResults[definition.game]);
  return (
    // The games are read one by one, so the page stays hidden until all are in. Otherwise its parts would jump about.
    <div className={`flex flex-col gap-3 ${isRead ? '' : 'invisible'}`}>
      {CATALOGUE.map((entry) => (
        <Section key={entry.definition.game} entry={entry} onRead={onRead} />
      ))}
      {isRead && !hasResults[switches.game] && <NoWinsYet isOnlyCard={!Object.values(hasResults).includes(true)} />}
      <Unplayed entries={unplayed.filter(({ definition }) => definition.game !== switches.game)} />
      <section className="mt-2 flex flex-col gap-1 border-t border-line pt-3">
        <h2 className="px-1 font-semibold">{t('Move progress')}</h2>
        <QuietTransfer />
        <Erase />
      </section>
    </div>
  );
}

interface SectionProps {
  entry: CatalogueEntry;
  /** Called each time that the game's results have been read, with whether there are any. */
  onRead?: (game: string, hasResults: boolean) => void;
}

/** One game's statistics. It shows nothing until the game has a result. */
export function Section({ entry, onRead }: SectionProps): ReactElement | undefined {
  const { definition } = entry;
  const results = useResults(definition);
  const today = useToday();
  const hasResults = results && results.length > 0;
  // The page is told before the paint. Otherwise, after an import, it would show this beside the card for no wins.
  useLayoutEffect(() => {
    if (hasResults !== undefined) onRead?.(definition.game, hasResults);
  }, [definition, hasResults, onRead]);
  if (!hasResults) return undefined;
  return (
    <section {...accentOf(definition)} className="card flex flex-col gap-4 p-4">
      <h2 className="text-xl font-bold text-accent">
        <GameLink entry={entry} />
      </h2>
      <entry.Statistics results={results} today={today} />
    </section>
  );
}

function GameLink({ entry, className }: { entry: CatalogueEntry; className?: string }): ReactElement {
  const t = useTranslator();
  const { name, path } = entry.definition;
  return (
    <Link to={path} translate={name.kind === 'verbatim' ? 'no' : undefined} className={className}>
      {t(name)}
    </Link>
  );
}

/** Stands in for the statistics of Switches, and keeps the two page hooks that those have. */
function NoWinsYet({ isOnlyCard }: { isOnlyCard: boolean }): ReactElement {
  const t = useTranslator();
  return (
    <section className="card flex flex-col items-center gap-3 p-4 text-center">
      <h2 className="text-xl font-bold text-accent">{t('Your wins will show here.')}</h2>
      <Readouts>
        <Readout label={t('Games', { context: 'count' })} hook="games" value={0} />
        <Readout label={t('Streak')} hook="streak" value={0} />
      </Readouts>
      <ButtonLink primary={isOnlyCard} icon={PLAY} to={switches.path}>
        {t('Play Switches')}
      </ButtonLink>
    </section>
  );
}

function Unplayed({ entries }: { entries: CatalogueEntry[] }): ReactElement | undefined {
  const t = useTranslator();
  if (entries.length === 0) return undefined;
  return (
    <section className="px-1 pt-2">
      <h2 className="font-semibold">{t('Try another game')}</h2>
      <ul className="mt-2 flex flex-wrap gap-1.5">
        {entries.map((entry) => (
          <li key={entry.definition.game} {...accentOf(entry.definition)}>
            <GameLink entry={entry} className="button px-3 text-sm text-accent" />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Erase(): ReactElement {
  const t = useTranslator();
  const [outcome, setOutcome] = useState<Parsed<Message>>();
  const [asking, setAsking] = useState(false);
  const erase = (): void =>
    void eraseEverything().then(
      () => setOutcome(accept(msg('Everything has been erased.'))),
      () => setOutcome(refuse('Nothing was erased: this browser will not open its storage.')),
    );

  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-2 px-1">
      <p className="text-sm text-muted">
        {t(
          'Your progress is kept in this browser. Safari clears it if you stay away for seven days, unless you install the app.',
        )}
      </p>
      <Button
        quiet
        icon={CLOSE}
        className="px-2 text-sm text-danger"
        disabled={!useHydrated()}
        onClick={() => setAsking(true)}
      >
        {t('Erase')}
      </Button>
      <Outcome outcome={outcome} />
      {asking && (
        <ConfirmDialog
          title={t('Erase everything?')}
          confirmLabel={t('Erase everything')}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          {t(
            'This removes every result, streak, saved game and setting from this browser. Only an export can bring them back.',
          )}
        </ConfirmDialog>
      )}
    </div>
  );
}
