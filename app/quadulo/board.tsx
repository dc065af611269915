import {
  type ComponentProps,
  memo,
  type ReactElement,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { useTranslator } from '@/components/language';
import { controlGrid, GRID_KEYS } from '@/lib/platform/grid';
import type { KeyBindings } from '@/lib/platform/keys';
import { describeCell, describePick } from '@/lib/quadulo/describe';
import { exampleCellOf, guideLabels } from '@/lib/quadulo/guide';
import { canPick, CELLS, isOver, pick, type Position, sharesRowOrColumn, SIZE } from '@/lib/quadulo/rules';
import { chunk } from '@/lib/shared/lists';
import { joinWithCommas, msg } from '@/lib/shared/messages';
import type { RefusedPick } from '@/machines/quadulo';

export const KEYS = {
  ...GRID_KEYS,
  move: { ...GRID_KEYS.move, keys: [...GRID_KEYS.move.keys, 'KeyW', 'KeyA', 'KeyS', 'KeyD'] },
  // Z alone does not undo here. It lies beside A and S, and an Undo by mistake would cost the player their high score.
  undo: { label: msg('Undo'), keys: ['u', 'mod+z'], repeats: true },
  // Translators: The names of two buttons that share one key.
  hintOrReview: { label: msg('Hint, Review'), keys: ['h'] },
  restart: { label: msg('Restart'), keys: ['r'] },
  newGame: { label: msg('New game'), keys: ['n'] },
} satisfies KeyBindings;

interface BoardProps {
  position: Position;
  lastMove?: number;
  hintCell?: number;
  refused?: RefusedPick;
  /** While the guide runs, the board rings a block to pick, and labels what the guide's text is about. */
  guided?: boolean;
  onPick: (cell: number) => void;
}

/** An animation starts again only when its name changes, so each has two names, used in turn. */
const parityOf = (count: number): string => (count % 2 === 0 ? 'even' : 'odd');

export function Board({ position, lastMove, hintCell, refused, guided, onPick }: BoardProps): ReactElement {
  const t = useTranslator();
  const root = useRef<HTMLDivElement>(null);
  const pointedCell = useControls(root, onPick);
  const hasPreview = pointedCell !== undefined && canPick(position, pointedCell);
  const preview = hasPreview ? { cell: pointedCell, after: pick(position, pointedCell) } : undefined;
  const exampleCell = guided ? (hintCell ?? exampleCellOf(position)) : undefined;
  // A preview has badges of its own, and two sets at once could not be told apart.
  const labels = guided && !preview ? guideLabels(position, lastMove) : {};
  const over = isOver(position);

  const cells = CELLS.map((cell) => {
    const pickable = canPick(position, cell);
    const raised = lastMove !== undefined && sharesRowOrColumn(lastMove, cell);
    const after = preview && sharesRowOrColumn(preview.cell, cell) ? preview.after : undefined;
    return (
      <Cell
        key={cell}
        cell={cell}
        number={position.values[cell]}
        grey={position.unavailable.includes(cell)}
        nextNumber={after?.values[cell]}
        nextGrey={after?.unavailable.includes(cell)}
        aria-label={t(joinWithCommas([describeCell(position, cell), cell === hintCell && msg('hint')]))}
        aria-description={pickable ? t(describePick(position, cell)) : undefined}
        data-hint={cell === hintCell ? '' : undefined}
        data-tag={cell === hintCell ? t('Hint') : labels[cell]}
        data-sum={cell in labels || undefined}
        data-shown={cell === exampleCell || undefined}
        data-pickable={pickable || undefined}
        data-raised={raised ? parityOf(position.cleared) : undefined}
        data-refused={!over && refused?.cell === cell ? parityOf(refused.count) : undefined}
      />
    );
  });
  return (
    <div ref={root} role="grid" aria-label={t('Blocks')} className="quad-board game-board">
      {chunk(cells, SIZE.columns).map((row, index) => (
        <div key={index} role="row" className="contents">
          {row}
        </div>
      ))}
    </div>
  );
}

interface CellProps extends ComponentProps<'button'> {
  cell: number;
  number: number;
  grey: boolean;
  /** What the block would become, for a preview. */
  nextNumber?: number;
  nextGrey?: boolean;
}

const Cell = memo(function Cell({ cell, number, grey, nextNumber, nextGrey, ...rest }: CellProps): ReactElement {
  return (
    <div role="gridcell" className="contents">
      <button
        type="button"
        className="quad-cell"
        tabIndex={cell === 0 ? 0 : -1}
        data-cell={cell}
        data-value={number}
        data-unavailable={grey ? '' : undefined}
        {...rest}
      >
        <Block number={number} grey={grey} />
        {nextNumber !== undefined && (
          <span className="quad-block quad-preview" data-number={nextNumber} data-grey={nextGrey || undefined} />
        )}
      </button>
    </div>
  );
});

export function Block({ number, grey }: { number: number; grey?: boolean }): ReactElement {
  return (
    <span className="quad-block" data-number={number} data-grey={grey || undefined}>
      {number || ''}
    </span>
  );
}

/** A finger must stay down this long to get a preview, so that a quick tap is not slowed by drawing one. */
const PREVIEW_DELAY_MS = 120;
/** A press that is held for longer than this was only for the preview, so it picks nothing. */
const LONGEST_PICK_MS = 500;

/**
 * Connects the board to the pointer and the keys, and returns the cell to preview. A finger cannot hover, so it
 * previews a cell for as long as it is down.
 */
function useControls(root: RefObject<HTMLElement | null>, onPick: (cell: number) => void): number | undefined {
  const [pointedCell, setPointedCell] = useState<number>();
  const onPress = useEffectEvent((cell: number, heldFor: number) => {
    if (heldFor <= LONGEST_PICK_MS) onPick(cell);
  });
  useEffect(() => {
    if (!root.current) return undefined;
    let previewTimer: ReturnType<typeof setTimeout> | undefined;
    return controlGrid(root.current, {
      size: () => SIZE,
      bindings: KEYS,
      onPress: (cell, heldFor) => onPress(cell, heldFor),
      onPreview: setPointedCell,
      onHold([cell], pointerType) {
        if (pointerType === 'mouse') return;
        clearTimeout(previewTimer);
        if (cell === undefined) setPointedCell(undefined);
        else previewTimer = setTimeout(() => setPointedCell(cell), PREVIEW_DELAY_MS);
      },
    });
  }, [root]);
  return pointedCell;
}

interface StillBoardProps {
  position: Position;
  /** The cells to draw a ring round, each with its label. An empty label gives only the ring. */
  tags?: Record<number, string>;
  /** The tagged cell that is drawn in gold. */
  bestCell?: number;
  /** What a pick adds to each cell in its row and column. */
  sums?: Record<number, string>;
}

/**
 * A picture of a position, which fills the nearest size container. It is hidden from screen readers, so the text beside
 * it must say what it shows.
 */
export function StillBoard({ position, tags = {}, bestCell, sums = {} }: StillBoardProps): ReactElement {
  const { values, unavailable } = position;
  return (
    <div aria-hidden dir="ltr" className="quad-board">
      {CELLS.map((cell) => (
        <div
          key={cell}
          className="quad-cell"
          data-ringed={cell in tags || undefined}
          data-best={cell === bestCell || undefined}
          data-tag={tags[cell] || sums[cell] || undefined}
          data-sum={cell in sums || undefined}
        >
          <Block number={values[cell]} grey={unavailable.includes(cell)} />
        </div>
      ))}
    </div>
  );
}
