import { type ComponentProps, type ReactElement, useRef, useState } from 'react';
import { cellOf, GRID_KEYS, KeyGrid } from '@/components/key-grid';
import { describeCell, describePick } from '@/lib/quadulo/describe';
import { canPick, CELLS, inLine, isOver, pick, type Position, SIZE } from '@/lib/quadulo/rules';
import type { RefusedPick } from '@/machines/quadulo';

export const KEYS = {
  ...GRID_KEYS,
  Move: [...GRID_KEYS.Move, 'w', 'a', 's', 'd'],
  // Not Z: it lies beside A and S, and one slip would cost the high score.
  Undo: ['u', 'mod+z'],
  'Hint, Review': ['h'],
  Restart: ['r'],
  'New game': ['n'],
};

interface BoardProps {
  position: Position;
  lastMove?: number;
  hintCell?: number;
  refused?: RefusedPick;
  onPick: (cell: number) => void;
}

/** An animation starts again only when its name changes, so each has two names, used in turn. */
const alternate = (count: number): string => (count % 2 === 0 ? 'even' : 'odd');

export function Board({ position, lastMove, hintCell, refused, onPick }: BoardProps): ReactElement {
  const [aim, setAim] = useState<number>();
  const holding = useHold(setAim);
  const preview = aim !== undefined && canPick(position, aim) ? { aim, after: pick(position, aim) } : undefined;
  const over = isOver(position);

  return (
    <KeyGrid
      {...SIZE}
      {...holding}
      keys={KEYS}
      label="Blocks"
      className="quad-board"
      onPress={onPick}
      onAim={setAim}
      cell={(cell) => {
        const value = position.values[cell];
        const grey = position.unavailable.includes(cell);
        const pickable = canPick(position, cell);
        const raised = lastMove !== undefined && inLine(lastMove, cell);
        return {
          className: 'quad-cell',
          'aria-label': describeCell(position, cell) + (cell === hintCell ? ', hint' : ''),
          'aria-description': pickable ? describePick(position, cell) : undefined,
          'data-value': value,
          'data-unavailable': grey ? '' : undefined,
          'data-hint': cell === hintCell ? '' : undefined,
          'data-tag': cell === hintCell ? 'Hint' : undefined,
          'data-pickable': pickable || undefined,
          'data-raised': raised ? alternate(position.cleared) : undefined,
          'data-refused': !over && refused?.cell === cell ? alternate(refused.count) : undefined,
          children: (
            <>
              <span className="quad-block" data-number={value} data-grey={grey || undefined}>
                {value || ''}
              </span>
              {preview && inLine(preview.aim, cell) && (
                <span
                  className="quad-block quad-preview"
                  data-number={preview.after.values[cell]}
                  data-grey={preview.after.unavailable.includes(cell) || undefined}
                />
              )}
            </>
          ),
        };
      }}
    />
  );
}

/** Milliseconds. A quicker tap needs no preview, and should not wait for one to be drawn. */
const LOOK = 120;
/** A finger that stays longer than this was looking, not picking. */
const HOLD = 500;
/** A click this soon after a finger lifts is that finger's. */
const CLICK_LAG = 100;

/** A finger cannot hover, so it previews a cell for as long as it is down. Gives the handlers for the grid. */
function useHold(onAim: (cell: number | undefined) => void): ComponentProps<'div'> {
  const downAt = useRef<number>(undefined);
  const holdEndedAt = useRef(-Infinity);
  const waiting = useRef<ReturnType<typeof setTimeout>>(undefined);
  const lift = (): void => {
    clearTimeout(waiting.current);
    if (downAt.current !== undefined) onAim(undefined);
    downAt.current = undefined;
  };

  return {
    onPointerDown({ pointerType, timeStamp, target }) {
      holdEndedAt.current = -Infinity;
      downAt.current = pointerType === 'mouse' ? undefined : timeStamp;
      if (downAt.current !== undefined) waiting.current = setTimeout(() => onAim(cellOf(target)), LOOK);
    },
    onPointerUp({ timeStamp }) {
      if (timeStamp - (downAt.current ?? timeStamp) > HOLD) holdEndedAt.current = timeStamp;
      lift();
    },
    onPointerCancel: lift,
    onContextMenu: (event) => downAt.current !== undefined && event.preventDefault(),
    onClickCapture: (event) => event.timeStamp - holdEndedAt.current <= CLICK_LAG && event.stopPropagation(),
  };
}

interface StillBoardProps {
  position: Position;
  /** The cells to ring, and the word, if any, to pin on each. */
  tags?: Record<number, string>;
}

/** A picture of a position, which fills the nearest size container. The text beside it must say what it shows. */
export function StillBoard({ position: { values, unavailable }, tags = {} }: StillBoardProps): ReactElement {
  return (
    <div aria-hidden className="quad-board">
      {CELLS.map((cell) => (
        <div
          key={cell}
          className="quad-cell"
          data-ringed={cell in tags || undefined}
          data-tag={tags[cell] || undefined}
        >
          <span className="quad-block" data-number={values[cell]} data-grey={unavailable.includes(cell) || undefined}>
            {values[cell] || ''}
          </span>
        </div>
      ))}
    </div>
  );
}
