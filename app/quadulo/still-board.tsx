import type { ReactElement } from 'react';
import { CELLS, type Position } from '@/lib/quadulo/rules';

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
