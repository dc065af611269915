import { Fragment, type ReactElement } from 'react';
import { FORWARD, Icon } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { cellCount } from '@/lib/shared/grid';
import { range, repeat } from '@/lib/shared/lists';
import { type Message, msg } from '@/lib/shared/messages';
import { describePressShape, describeRule } from '@/lib/switches/describe';
import { withWires } from '@/lib/switches/drawing';
import { shapeFor } from '@/lib/switches/layouts';
import { type Board, filledBoard, hasDials, PLAIN, pressAll, type PressShape, type Shape } from '@/lib/switches/rules';
import { StillBoard, Thumbnail } from './pictures';

/** The side of the smallest board on which each press looks like no other. */
const EXAMPLE_SIDES: Record<PressShape, number> = {
  plus: 3,
  diagonal: 3,
  king: 3,
  knight: 5,
  lines: 5,
  hex: 3,
  wired: 3,
};

/** The smallest board that can show a rule, and the cell to press on it. It is dark, or has dials that are nearly lit. */
function exampleOf(shape: Shape): { before: Board; cell: number } {
  // Wrapping shows only when a press crosses an edge. So a wrapped board is one light larger, and is pressed at its
  // left edge instead of in the middle.
  const span = EXAMPLE_SIDES[shape.press];
  const side = span + Number(shape.wrap);
  const example = shapeFor({ ...shape, rows: side, columns: side });
  const cell = shape.wrap ? (span >> 1) * side : cellCount(example) >> 1;
  // A hole goes where the plus would have changed a light. An unusual press is left whole, so that it can be seen.
  const holes = shape.holes.length > 0 && shape.press === 'plus' ? [cell + 1] : [];
  const before = filledBoard({ ...example, holes }, hasDials(shape) ? shape.states - 2 : 0);
  return { before: withWires(before, cell, [0, 1, cell, 8]), cell };
}

const labelOfPress = (press: PressShape): Message => msg('Press shape: {name}', { name: describePressShape(press) });

type RuleThumbnailProps = { shape: Shape; className: string; label?: string };

/** Shows a rule in one small picture: the lights that a single press changes. */
export function RuleThumbnail({ shape, className, label }: RuleThumbnailProps): ReactElement {
  const t = useTranslator();
  const { before, cell } = exampleOf(shape);
  const usualLabel = shape.press === 'plus' ? describeRule(shape) : labelOfPress(shape.press);
  return (
    <span role="img" aria-label={label ?? t(usualLabel)} className={`block shrink-0 ${className}`}>
      <Thumbnail board={pressAll(before, [cell])} className="size-full" />
    </span>
  );
}

/** Shows a press shape by itself, without any other rule. */
export function PressPicture({ press, className }: { press: PressShape; className: string }): ReactElement {
  const t = useTranslator();
  return <RuleThumbnail shape={{ ...PLAIN, press }} label={t(labelOfPress(press))} className={className} />;
}

/**
 * Illustrates the rule with a row of small boards: one with a dot, and then the same board after each press of that
 * dot, until those lights are lit. `size` is the class that sizes each of them.
 */
export function RulePicture({ shape, size }: { shape: Shape; size: string }): ReactElement {
  const { before, cell } = exampleOf(shape);
  const pressesToLit = shape.states - 1 - before.lights[cell];
  return (
    <span aria-hidden className="flex shrink-0 items-center justify-center">
      {range(pressesToLit + 1).map((presses) => (
        <Fragment key={presses}>
          {presses > 0 && <Icon path={FORWARD} className="size-3.5 text-muted rtl:-scale-x-100" />}
          <span className={`stage [--panel-shadow:0_0_0_1px_var(--night-line)] ${size}`}>
            <StillBoard board={pressAll(before, repeat([cell], presses))} dots={presses < pressesToLit ? [cell] : []} />
          </span>
        </Fragment>
      ))}
    </span>
  );
}
