import { type ComponentProps, type CSSProperties, memo, type ReactElement, type ReactNode } from 'react';
import { useTranslator } from '@/components/language';
import { type Draft, EMPTY_DRAFT, isFull, type Phase } from '@/lib/light-m-up/game';
import { type Code, PLACES, type Row, ROWS } from '@/lib/light-m-up/rules';
import { range } from '@/lib/shared/lists';
import { joinSentences } from '@/lib/shared/messages';
import { Bulb, Mark, Plug } from './parts';
import type { RowActions } from './use-row';
import { describeAnswer, describeBulb, describeBulbs, describeRow } from './words';

interface BoardProps extends ComponentProps<'div'> {
  /** Absent when there is no game, as in the prerendered page. The board then has no row to fill. */
  phase?: Phase;
  rows?: readonly Row[];
  draft?: Draft;
  /** It is given only once the game is over, so that it cannot be read from the page's HTML during play. */
  secret?: Code;
  repeats?: boolean;
  /** The index of the row that the draft contradicts, while Clues is on. */
  contradicted?: number;
  actions?: RowActions;
  /** Shown in place of the other rows while a player is setting a code. */
  children?: ReactNode;
}

export function Board(props: BoardProps): ReactElement {
  const t = useTranslator();
  const { phase, rows = [], draft = EMPTY_DRAFT, secret, repeats, contradicted, actions, children, ...rest } = props;
  const currentIndex = secret ? rows.length - 1 : rows.length;
  const hiding = phase === 'hiding';
  return (
    <div
      role="group"
      aria-label={t('Board')}
      tabIndex={-1}
      data-move-buttons
      className="bulbs-board game-board"
      {...rest}
    >
      <BoardHeader secret={hiding ? draft.bulbs : secret} lit={phase === 'won'} repeats={repeats} />
      <ol className="bulbs-rows">
        {range(hiding ? 1 : ROWS).map((index) => (
          <RowView
            key={index}
            index={index}
            row={rows[index]}
            isCurrent={index === currentIndex}
            isContradicted={index === contradicted}
            isCode={hiding}
            draft={phase && !secret && index === currentIndex ? draft : undefined}
            actions={actions}
          />
        ))}
      </ol>
      {children}
    </div>
  );
}

interface RowProps {
  index: number;
  row?: Row;
  isCurrent: boolean;
  isContradicted: boolean;
  /** Whether this is the row in which a player sets the code of a match, rather than a guess. */
  isCode: boolean;
  draft?: Draft;
  actions?: RowActions;
}

const RowView = memo(function RowView({
  index,
  row,
  isCurrent,
  isContradicted,
  isCode,
  draft,
  actions,
}: RowProps): ReactElement {
  const t = useTranslator();
  const ready = draft !== undefined && isFull(draft);
  const unpluggedLook = ready ? 'ready' : 'dead';
  return (
    <li
      className="bulbs-row"
      data-exact={row?.exact}
      data-near={row?.near}
      data-current-row={isCurrent || undefined}
      data-contradicted={isContradicted || undefined}
    >
      <span aria-hidden className="bulbs-number">
        {isCode || index + 1}
      </span>
      {draft ? (
        <DraftBulbs name={isCode ? t('Your code') : t('Your guess')} draft={draft} onTakeOut={actions?.takeOut} />
      ) : (
        <GuessBulbs row={row} index={index} />
      )}
      <button
        type="button"
        className="bulbs-plug-button"
        aria-label={isCode ? t('Plug in and hide the code') : t('Plug in and check row {row}', { row: index + 1 })}
        disabled={!ready}
        onClick={actions?.check}
      >
        <Plug look={row ? 'plugged' : unpluggedLook} />
      </button>
      {(row || !isCurrent) && (
        <span aria-hidden className="bulbs-answer">
          {row && <Mark kind="exact" count={row.exact} />}
          {row && <Mark kind="near" count={row.near} />}
        </span>
      )}
    </li>
  );
});

const GuessBulbs = memo(function GuessBulbs({ row, index }: { row?: Row; index: number }): ReactElement {
  const t = useTranslator();
  const label = row && t(joinSentences([describeRow(index, row.guess), describeAnswer(row)]));
  return (
    <span role={row && 'img'} aria-label={label} className="bulbs-string">
      {range(PLACES).map((place) =>
        row ? <Bulb key={place} colour={row.guess[place]} lit /> : <span key={place} className="bulbs-holder" />,
      )}
    </span>
  );
});

type DraftProps = { name: string; draft: Draft; onTakeOut?: (place: number) => void };

function DraftBulbs({ name, draft, onTakeOut }: DraftProps): ReactElement {
  const t = useTranslator();
  return (
    <span role="group" aria-label={name} className="bulbs-string">
      {draft.bulbs.map((colour, place) => (
        <button
          key={place}
          type="button"
          className="bulbs-place"
          data-cell=""
          data-value={colour}
          // Translators: A place in a row. {colour} is a colour's name, a label that stands alone and is not declined.
          aria-label={t('Place {place}: {colour}', { place: place + 1, colour: describeBulb(colour) })}
          aria-current={place === draft.cursor || undefined}
          tabIndex={place === (draft.cursor ?? PLACES - 1) ? 0 : -1}
          onClick={() => onTakeOut?.(place)}
        >
          <Bulb colour={colour} />
        </button>
      ))}
    </span>
  );
}

interface BoardHeaderProps {
  secret?: Code;
  lit: boolean;
  /** Unknown until a game has started. */
  repeats?: boolean;
}

/** The top of the board: the four bulbs of the secret, and what an answer's marks mean. */
const BoardHeader = memo(function BoardHeader({ secret, lit, repeats }: BoardHeaderProps): ReactElement {
  const t = useTranslator();
  // Translators: Whether a colour may be in the code twice. There is room for about 15 characters.
  const rule = repeats ? t('Repeats allowed') : t('No repeats');
  // Translators: {colours} lists four colours' names. Each is a label that stands alone and is not declined.
  const label = secret ? t('Secret code: {colours}', { colours: describeBulbs(secret) }) : t('Secret code: hidden');
  return (
    <div className="bulbs-header" data-won={lit || undefined}>
      <div role="img" aria-label={label} className="bulbs-secret">
        {(secret ?? EMPTY_DRAFT.bulbs).map((colour, place) => (
          <span key={place} className="bulbs-pendant" style={{ '--place': place } as CSSProperties}>
            <Bulb colour={colour} lit={lit} />
          </span>
        ))}
      </div>
      <p dir="auto" className="bulbs-legend">
        <b>{repeats === undefined ? '\u00a0' : rule}</b>
        <span aria-hidden>
          {/* Translators: The legend for a mark that counts bulbs. There is room for about 13 characters. */}
          <Mark kind="exact" /> {t('right place')}
        </span>
        <span aria-hidden>
          {/* Translators: The legend for a mark that counts bulbs. There is room for about 13 characters. */}
          <Mark kind="near" /> {t('wrong place')}
        </span>
      </p>
    </div>
  );
});
