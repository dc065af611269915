import { Fragment, type ReactElement } from 'react';
import { FORWARD, Icon } from '@/components/icons';
import { range } from '@/lib/shared/lists';
import { describePressShape, describeRule } from '@/lib/switches/describe';
import { type Board, filledBoard, pressAll, type Shape, spanOf } from '@/lib/switches/rules';
import { StillBoard, Thumbnail } from './pictures';

/** The smallest dark board that can show a rule, and the cell to press on it. */
function exampleOf(shape: Shape): { dark: Board; cell: number } {
  // Wrapping shows only when a press crosses an edge. So a wrapped board is one light larger, and is pressed at its
  // left edge instead of in the middle.
  const side = spanOf(shape.press) + Number(shape.wrap);
  const cell = (spanOf(shape.press) >> 1) * side + (shape.wrap ? 0 : side >> 1);
  // A hole goes where the plus would have changed a light. An unusual press is left whole, so that it can be seen.
  const holes = shape.holes.length > 0 && shape.press === 'plus' ? [cell + 1] : [];
  return { dark: filledBoard({ ...shape, rows: side, columns: side, holes }, 0), cell };
}

/** Shows a rule in one small picture: the lights that a single press on a dark board changes. */
export function RuleThumbnail({ shape, className }: { shape: Shape; className: string }): ReactElement {
  const { dark, cell } = exampleOf(shape);
  const label = shape.press === 'plus' ? describeRule(shape) : `Press shape: ${describePressShape(shape.press)}`;
  return (
    <span role="img" aria-label={label} className={`block shrink-0 ${className}`}>
      <Thumbnail board={pressAll(dark, [cell])} className="size-full" />
    </span>
  );
}

/**
 * Illustrates the rule with a row of small boards: a dark one with a dot, and then the same board after each press of
 * that dot. `size` is the class that sizes each of them.
 */
export function RulePicture({ shape, size }: { shape: Shape; size: string }): ReactElement {
  const { dark, cell } = exampleOf(shape);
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
