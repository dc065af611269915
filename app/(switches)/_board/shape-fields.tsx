import type { ReactElement, ReactNode } from 'react';
import { Choices, Select, Toggle } from '@/components/fields';
import { Sentence, useTranslator } from '@/components/language';
import { range } from '@/lib/shared/lists';
import { capitalise } from '@/lib/shared/words';
import { describePressShape } from '@/lib/switches/describe';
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

function StatesLabel({ states }: { states: number }): ReactElement {
  return (
    // Translators: How many states a light has, on a small button. Only a screen reader says what is in <unseen>.
    <Sentence
      text="{states, select, 2 {Two<unseen> states</unseen>} 3 {Three<unseen> states</unseen>} 4 {Four<unseen> states</unseen>} 5 {Five<unseen> states</unseen>} other {Six<unseen> states</unseen>}}"
      values={{ states: String(states), unseen: (part) => <span className="sr-only">{part}</span> }}
    />
  );
}

const STATE_OPTIONS = STATE_COUNTS.map((value) => ({ value, label: <StatesLabel states={value} /> }));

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
  const t = useTranslator();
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
          label={t('Press shape')}
          options={PRESS_SHAPES.map((value) => ({ value, label: capitalise(t(describePressShape(value))) }))}
          value={shape.press}
          onChange={(press) => onChange(fits({ press }) ? { press } : { press, ...smaller })}
        />
        <PressPicture press={shape.press} className="size-11" />
        {children}
      </div>
      <div className="flex flex-wrap gap-[inherit]">
        <Select
          boxed
          label={t('Rows')}
          options={optionsFor('rows')}
          value={shape.rows}
          onChange={(rows) => onChange({ rows })}
        />
        <Select
          boxed
          label={t('Columns')}
          options={optionsFor('columns')}
          value={shape.columns}
          onChange={(columns) => onChange({ columns })}
        />
        <Toggle
          boxed
          label={t('Wrapped edges')}
          value={shape.wrap}
          disabled={!canWrap(shape.press)}
          onChange={(wrap) => onChange({ wrap })}
        />
      </div>
      <Choices
        label={t('States')}
        options={STATE_OPTIONS}
        value={shape.states}
        onChange={(states) => onChange({ states })}
      />
    </div>
  );
}
