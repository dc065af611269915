import { Fragment, type ReactElement } from 'react';
import { FORWARD, Icon } from '@/components/icons';
import { range } from '@/lib/shared/lists';
import { filledBoard, pressAll, type Shape, spanOf } from '@/lib/switches/rules';
import { StillBoard } from './pictures';

/**
 * Illustrates the rule with a row of small boards: a dark one with a dot, and then the same board after each press of
 * that dot. `size` is the class that sizes each of them.
 */
export function RulePicture({ shape, size }: { shape: Shape; size: string }): ReactElement {
  // Wrapping shows only when a press crosses an edge. So a wrapped board is one light larger, and is pressed at its
  // left edge instead of in the middle.
  const side = spanOf(shape.press) + Number(shape.wrap);
  const cell = (spanOf(shape.press) >> 1) * side + (shape.wrap ? 0 : side >> 1);
  const dark = filledBoard({ ...shape, rows: side, columns: side, holes: [] }, 0);
  return (
    <span aria-hidden className="flex shrink-0 items-center justify-center">
      {range(shape.states).map((presses) => (
        <Fragment key={presses}>
          {presses > 0 && <Icon path={FORWARD} className="size-3.5 text-muted" />}
          <span className={`stage [--panel-shadow:0_0_0_1px_var(--night-line)] ${size}`}>
            <StillBoard
              board={pressAll(dark, Array<number>(presses).fill(cell))}
              dots={presses < shape.states - 1 ? [cell] : []}
            />
          </span>
        </Fragment>
      ))}
    </span>
  );
}
