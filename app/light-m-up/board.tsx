import { type ComponentProps, type CSSProperties, memo, type ReactElement, type ReactNode } from 'react';
import { type Draft, EMPTY_DRAFT, isFull, type Phase } from '@/lib/light-m-up/game';
import { type Code, PLACES, type Row, ROWS } from '@/lib/light-m-up/rules';
import { range } from '@/lib/shared/lists';
import { Bulb, Mark, Plug } from './parts';
import type { RowActions } from './use-row';
import { describeAnswer, describeBulb, describeBulbs } from './words';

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
  const { phase, rows = [], draft = EMPTY_DRAFT, secret, repeats, contradicted, actions, children, ...rest } = props;
  const currentIndex = secret ? rows.length - 1 : rows.length;
  const hiding = phase === 'hiding';
  return (
    <div role="group" aria-label="Board" tabIndex={-1} data-move-buttons className="bulbs-board game-board" {...rest}>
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
        <DraftBulbs name={isCode ? 'Your code' : 'Your guess'} draft={draft} onTakeOut={actions?.takeOut} />
      ) : (
        <GuessBulbs row={row} index={index} />
      )}
      <button
        type="button"
        className="bulbs-plug-button"
        aria-label={`Plug in and ${isCode ? 'hide the code' : `check row ${index + 1}`}`}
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
  const label = row && `Row ${index + 1}: ${describeBulbs(row.guess)}. ${describeAnswer(row)}.`;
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
  return (
    <span role="group" aria-label={name} className="bulbs-string">
      {draft.bulbs.map((colour, place) => (
        <button
          key={place}
          type="button"
          className="bulbs-place"
          data-cell=""
          data-value={colour}
          aria-label={`Place ${place + 1}: ${describeBulb(colour)}`}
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
  const rule = repeats ? 'Repeats allowed' : 'No repeats';
  return (
    <div className="bulbs-header" data-won={lit || undefined}>
      <div role="img" aria-label={`Secret code: ${secret ? describeBulbs(secret) : 'hidden'}`} className="bulbs-secret">
        {(secret ?? EMPTY_DRAFT.bulbs).map((colour, place) => (
          <span key={place} className="bulbs-pendant" style={{ '--place': place } as CSSProperties}>
            <Bulb colour={colour} lit={lit} />
          </span>
        ))}
      </div>
      <p className="bulbs-legend">
        <b>{repeats === undefined ? '\u00a0' : rule}</b>
        <span aria-hidden>
          <Mark kind="exact" /> right place
        </span>
        <span aria-hidden>
          <Mark kind="near" /> wrong place
        </span>
      </p>
    </div>
  );
});
