import { type ReactElement, useState } from 'react';
import { KeyGrid } from '@/components/key-grid';
import { describeCell, describePick } from '@/lib/quadulo/describe';
import { canPick, inLine, isOver, pick, type Position, SIZE } from '@/lib/quadulo/rules';
import type { RefusedPick } from '@/machines/quadulo';
import { useHold } from './use-hold';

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
      wasd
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
