import { type ReactElement, useId } from 'react';
import { DOWN, Icon } from './icons';

interface FieldProps<T> {
  label: string;
  value: T;
  /** Draws the field as a small box with its label inside, so that several fit in one row. */
  boxed?: boolean;
  onChange: (value: T) => void;
}

const ROW = 'flex min-h-11 items-center justify-between gap-3 font-medium';

export function Toggle({ label, value, boxed, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label className={boxed ? 'boxed' : `${ROW} cursor-pointer`}>
      {label}
      <input type="checkbox" className="toggle" checked={value} onChange={(event) => onChange(event.target.checked)} />
    </label>
  );
}

type SelectProps<T> = FieldProps<T> & { options: readonly { value: T; label: string }[]; disabled?: boolean };

export function Select<T extends string | number>(props: SelectProps<T>): ReactElement {
  const { label, value, options, boxed, onChange, disabled } = props;
  const id = useId();
  const control = (
    <>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(options[event.target.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon path={DOWN} className="size-4" />
    </>
  );
  return (
    <div className={boxed ? 'select flex-auto' : ROW}>
      <label htmlFor={id} className={boxed ? 'eyebrow' : undefined}>
        {label}
      </label>
      {boxed ? control : <div className="select min-w-0">{control}</div>}
    </div>
  );
}
