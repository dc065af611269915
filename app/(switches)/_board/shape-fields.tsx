import type { ReactElement, ReactNode } from 'react';
import { Select, Toggle } from '@/components/fields';
import { range } from '@/lib/shared/lists';
import { capitalise } from '@/lib/shared/words';
import { describePressShape } from '@/lib/switches/describe';
import { PRESS_SHAPES, type Shape, type Sides } from '@/lib/switches/rules';
import { PressPicture } from './pictures';

const PRESS_SHAPE_OPTIONS = PRESS_SHAPES.map((value) => ({ value, label: capitalise(describePressShape(value)) }));

interface ShapeFieldsProps {
  shape: Shape;
  sides: Sides;
  onChange: (shape: Shape) => void;
  /** The page's own fields, which are added to the second row. */
  children: ReactNode;
}

/** The fields for a board's size and rules. They take only two rows, so that a board fits too on the smallest phone. */
export function ShapeFields({ shape, sides, onChange, children }: ShapeFieldsProps): ReactElement {
  const change = (changes: Partial<Shape>): void => onChange({ ...shape, ...changes });
  const sideOptions = range(sides.most + 1)
    .slice(sides.least)
    .map((value) => ({ value, label: String(value) }));
  return (
    <div className="grid gap-1.5 roomy:gap-2">
      <div className="flex flex-wrap items-center gap-1.5 roomy:gap-2">
        <Select boxed label="Rows" options={sideOptions} value={shape.rows} onChange={(rows) => change({ rows })} />
        <Select
          boxed
          label="Columns"
          options={sideOptions}
          value={shape.columns}
          onChange={(columns) => change({ columns })}
        />
        <div className="flex grow items-center gap-[inherit]">
          <Select
            boxed
            label="Press shape"
            options={PRESS_SHAPE_OPTIONS}
            value={shape.press}
            onChange={(press) => change({ press })}
          />
          <PressPicture press={shape.press} className="size-11" />
        </div>
      </div>
      <div className="flex flex-wrap gap-1.5 roomy:gap-2">
        <Toggle boxed label="Wrapped edges" value={shape.wrap} onChange={(wrap) => change({ wrap })} />
        <Toggle
          boxed
          label="Three states"
          value={shape.states === 3}
          onChange={(three) => change({ states: three ? 3 : 2 })}
        />
        {children}
      </div>
    </div>
  );
}
