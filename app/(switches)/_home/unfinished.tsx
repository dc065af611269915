import { memo, type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { CATALOGUE } from '@/app/catalogue';
import { Button, IconButton, Link } from '@/components/button';
import { accentOf, type CatalogueEntry } from '@/components/entry';
import { useStore } from '@/components/hooks';
import { CLOSE } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { sitePath } from '@/lib/platform/address';
import {
  bringBack,
  dropGame,
  droppedGames,
  latestSaveKeys,
  unfinishedGameAt,
  type SavedGame,
} from '@/lib/platform/game-store';
import { announceLocalChange, storageRevision } from '@/lib/platform/local';
import type { BaseGame } from '@/lib/shared/definition';
import { joinWithCommas } from '@/lib/shared/messages';
import type { ParsedKey } from '@/lib/shared/storage-keys';

interface Item extends SavedGame<BaseGame> {
  entry: CatalogueEntry;
}

const RESUMABLE = CATALOGUE.filter(({ definition }) => definition.canResume);

/** Finds the first few unfinished games among the keys, without replaying the saves that come after them. */
function unfinishedItems(keys: readonly ParsedKey<'save'>[], most: number): Item[] {
  const items: Item[] = [];
  for (const { key, game } of keys) {
    if (items.length === most) break;
    const entry = RESUMABLE.find(({ definition }) => definition.game === game);
    const saved = entry && unfinishedGameAt(entry.definition, key);
    if (saved) items.push({ ...saved, entry });
  }
  return items;
}

/** The most recently dropped first. */
function droppedItems(): Item[] {
  return RESUMABLE.flatMap((entry) => droppedGames(entry.definition).map((saved) => ({ ...saved, entry }))).sort(
    (a, b) => b.changedAt - a.changedAt,
  );
}

const linkTo = ({ entry: { definition }, game }: Item): string =>
  `${definition.path}?${definition.formatLink(game.puzzle, game.beat)}`;

/** Home's list of the unfinished games, and of the dropped ones that can still be brought back. */
export function Unfinished(): ReactElement | undefined {
  const t = useTranslator();
  useStore(storageRevision);
  const keys = latestSaveKeys();
  const hasUnfinished = unfinishedItems(keys, 1).length > 0;
  const [lastDropped, ...dropped] = droppedItems();
  if (!hasUnfinished && !lastDropped) return undefined;
  return (
    <section aria-labelledby="unfinished" className="card flex max-h-80 flex-col overflow-hidden">
      <h2 id="unfinished" tabIndex={-1} className="eyebrow px-3 pt-2.5 outline-none">
        {hasUnfinished ? t('Unfinished games') : t('Changed your mind?')}
      </h2>
      <div className="[scrollbar-width:thin] overflow-y-auto overscroll-contain p-1 empty:p-0">
        <UnfinishedRows keys={keys} />
        {dropped.length > 0 && (
          <details>
            <summary className="rounded-xl p-2 text-sm text-muted -outline-offset-2">
              {t('Dropped earlier this week')}
            </summary>
            {dropped.map((item) => (
              <DroppedRow key={item.key} item={item} />
            ))}
          </details>
        )}
      </div>
      <div
        role="status"
        className={`px-1 ${lastDropped && hasUnfinished ? 'border-t border-line py-1' : 'not-empty:pb-1'}`}
      >
        {lastDropped && <DroppedRow key={lastDropped.key} item={lastDropped} />}
      </div>
    </section>
  );
}

/** The list's box shows about five rows. Replaying more saves than this at once would hold up a slow phone. */
const ROWS_IN_A_FRAME = 10;
/** This is more than any one game keeps, so Show more is seldom needed unless an import has brought thousands. */
const ROWS_AT_A_TIME = 250;

/** Draws the first rows at once, and adds a few more in each frame after that. */
function UnfinishedRows({ keys }: { keys: readonly ParsedKey<'save'>[] }): ReactElement {
  const t = useTranslator();
  const [rows, setRows] = useState(ROWS_IN_A_FRAME);
  const [rowsWanted, setRowsWanted] = useState(ROWS_AT_A_TIME);
  const items = unfinishedItems(keys, rows + 1);
  const hasMore = items.length > rows;
  const isGrowing = hasMore && rows < rowsWanted;

  useEffect(() => {
    if (!isGrowing) return undefined;
    const frame = requestAnimationFrame(() => setRows(rows + ROWS_IN_A_FRAME));
    return () => cancelAnimationFrame(frame);
  }, [isGrowing, rows]);

  const showMore = ({ currentTarget }: MouseEvent): void => {
    // This button is about to make way for the new rows, so a keyboard player carries on from the row before them.
    currentTarget.previousElementSibling?.querySelector('a')?.focus();
    setRowsWanted(rows + ROWS_AT_A_TIME);
  };
  return (
    <>
      {items.slice(0, rows).map((item) => (
        <UnfinishedRow key={item.key} item={item} />
      ))}
      {hasMore && !isGrowing && (
        <Button quiet className="w-full -outline-offset-2" onClick={showMore}>
          {t('Show more')}
        </Button>
      )}
    </>
  );
}

const ROW_CLASSES = 'flex min-w-0 flex-1 items-center gap-2.5 rounded-xl p-1.5';

const UnfinishedRow = memo(
  function UnfinishedRow({ item }: { item: Item }): ReactElement {
    const t = useTranslator();
    const { definition } = item.entry;
    const { title, progress } = definition.describe(item.game);
    const drop = (): void => {
      dropGame(definition, item.key);
      announceLocalChange();
      // The Drop button is about to be removed with its row, so move the focus to the heading or it would be lost.
      document.getElementById('unfinished')?.focus();
    };
    return (
      <div
        className="flex items-center [contain-intrinsic-size:auto_4rem] [content-visibility:auto] *:-outline-offset-3"
        {...accentOf(definition)}
      >
        <Link to={linkTo(item)} data-unfinished="" className={`${ROW_CLASSES} hover:bg-raised`}>
          <Summary item={item} title={t(title)}>
            {t(progress)}
          </Summary>
        </Link>
        {/* Translators: A button that gives up an unfinished game. The progress is such as "3 presses". */}
        <IconButton icon={CLOSE} label={t('Drop {title}, {progress}', { title, progress })} onClick={drop} />
      </div>
    );
  },
  (before, after) => before.item.game === after.item.game,
);

const JUST_NOW_MS = 5000;

function DroppedRow({ item }: { item: Item }): ReactElement {
  const t = useTranslator();
  const { definition } = item.entry;
  const { title, progress } = definition.describe(item.game);
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The player may have pressed Abort by mistake, so a game that has only just been dropped is scrolled into view.
    if (Date.now() - item.changedAt < JUST_NOW_MS) row.current?.scrollIntoView({ block: 'nearest' });
  }, [item.changedAt]);
  const resume = (): void => {
    bringBack(definition, item);
    location.assign(sitePath(linkTo(item)));
  };
  return (
    <div ref={row} className={ROW_CLASSES} {...accentOf(definition)}>
      <Summary item={item} title={t(title)}>
        {t('Dropped · {progress}', { progress })}
      </Summary>
      <Button className="px-2.5 text-sm" aria-description={t(joinWithCommas([title, progress]))} onClick={resume}>
        {t('Bring back')}
      </Button>
    </div>
  );
}

function Summary({ item, title, children }: { item: Item; title: string; children: ReactNode }): ReactElement {
  return (
    <>
      <span className="w-11 shrink-0 roomy:w-13">
        <item.entry.Thumbnail game={item.game} />
      </span>
      <span className="min-w-0 flex-1">
        <b className="block leading-5 text-balance text-accent">{title}</b>{' '}
        <span className="block text-sm/4 text-muted">{children}</span>
      </span>
    </>
  );
}
