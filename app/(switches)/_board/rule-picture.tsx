import { Fragment, type ReactElement } from 'react';
import { FORWARD, Icon } from '@/components/icons';
import { range } from '@/lib/shared/lists';
import { filledBoard, pressAll, type Shape, spanOf } from '@/lib/switches/rules';
import { StillBoard } from './pictures';

/** A dark board with a dot on it, and what each press of that dot makes of it. `size` is a class for one board. */
export function RulePicture({ shape, size }: { shape: Shape; size: string }): ReactElement {
  // A wrapped board shows its rule only at an edge.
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
              marks={presses < shape.states - 1 ? [cell] : []}
            />
          </span>
        </Fragment>
      ))}
    </span>
  );
}
