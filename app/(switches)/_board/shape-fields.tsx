import type { ReactElement } from 'react';
import { Select, Toggle } from '@/components/fields';
import { range } from '@/lib/shared/lists';
import { MAX_SIDE, MIN_SIDE, type Shape } from '@/lib/switches/rules';

const SIDES = range(MAX_SIDE + 1)
  .slice(MIN_SIDE)
  .map((value) => ({ value, label: String(value) }));

export function ShapeFields({ shape, onChange }: { shape: Shape; onChange: (shape: Shape) => void }): ReactElement {
  const change = (changes: Partial<Shape>): void => onChange({ ...shape, ...changes });
  return (
    <>
      <div className="grid grid-cols-2 gap-x-4 pb-1">
        <Select label="Rows" options={SIDES} value={shape.rows} onChange={(rows) => change({ rows })} />
        <Select label="Columns" options={SIDES} value={shape.columns} onChange={(columns) => change({ columns })} />
      </div>
      <Toggle label="Wrapped edges" value={shape.wrap} onChange={(wrap) => change({ wrap })} />
      <Toggle label="Three states" value={shape.states === 3} onChange={(three) => change({ states: three ? 3 : 2 })} />
    </>
  );
}
