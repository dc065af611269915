import type { ReactElement, ReactNode } from 'react';
import { Choices, Select, Toggle } from '@/components/fields';
import { range } from '@/lib/shared/lists';
import { capitalise } from '@/lib/shared/words';
import { describeNumber, describePressShape } from '@/lib/switches/describe';
import { type ShapeChoice, sizeFor } from '@/lib/switches/layouts';
import {
  canWrap,
  PRESS_SHAPES,
  rulesOf,
  type Shape,
  type Sides,
  STATE_COUNTS,
  whyTooLarge,
} from '@/lib/switches/rules';
import { PressPicture } from './rule-picture';

const PRESS_SHAPE_OPTIONS = PRESS_SHAPES.map((value) => ({ value, label: capitalise(describePressShape(value)) }));

const STATE_OPTIONS = STATE_COUNTS.map((value) => ({
  value,
  label: (
    <>
      {capitalise(describeNumber(value))}
      <span className="sr-only"> states</span>
    </>
  ),
}));

/** A board that is too large to be a honeycomb or wired is cut down to this side, at which it fits. */
const SIDE_THAT_FITS = 10;

interface ShapeFieldsProps {
  shape: Shape;
  sides: Sides;
  /** Gets only the fields that have changed. */
  onChange: (changes: Partial<ShapeChoice>) => void;
  /** The page's own field, which goes beside the press shape. */
  children?: ReactNode;
}

/** The fields for a board's size and rules. */
export function ShapeFields({ shape, sides, onChange, children }: ShapeFieldsProps): ReactElement {
  const fits = (changes: Partial<ShapeChoice>): boolean => {
    const choice = { ...shape, ...changes };
    return !whyTooLarge({ ...rulesOf(choice), ...sizeFor(choice) });
  };
  const optionsFor = (side: 'rows' | 'columns'): { value: number; label: string }[] =>
    range(sides.most + 1)
      .slice(sides.least)
      .filter((value) => value <= shape[side] || fits({ [side]: value }))
      .map((value) => ({ value, label: String(value) }));
  const smaller = { rows: Math.min(shape.rows, SIDE_THAT_FITS), columns: Math.min(shape.columns, SIDE_THAT_FITS) };
  return (
    <div className="grid gap-1.5 roomy:gap-2">
      <div className="flex flex-wrap items-center gap-[inherit]">
        <Select
          boxed
          label="Press shape"
          options={PRESS_SHAPE_OPTIONS}
          value={shape.press}
          onChange={(press) => onChange(fits({ press }) ? { press } : { press, ...smaller })}
        />
        <PressPicture press={shape.press} className="size-11" />
        {children}
      </div>
      <div className="flex flex-wrap gap-[inherit]">
        <Select
          boxed
          label="Rows"
          options={optionsFor('rows')}
          value={shape.rows}
          onChange={(rows) => onChange({ rows })}
        />
        <Select
          boxed
          label="Columns"
          options={optionsFor('columns')}
          value={shape.columns}
          onChange={(columns) => onChange({ columns })}
        />
        <Toggle
          boxed
          label="Wrapped edges"
          value={shape.wrap}
          disabled={!canWrap(shape.press)}
          onChange={(wrap) => onChange({ wrap })}
        />
      </div>
      <Choices
        label="States"
        options={STATE_OPTIONS}
        value={shape.states}
        onChange={(states) => onChange({ states })}
      />
    </div>
  );
}
