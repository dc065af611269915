import { type ReactElement, useId } from 'react';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label className="flex min-h-11 cursor-pointer items-center justify-between gap-3 font-medium">
      {label}
      <input type="checkbox" className="toggle" checked={value} onChange={(event) => onChange(event.target.checked)} />
    </label>
  );
}

type SelectProps<T> = FieldProps<T> & { options: readonly { value: T; label: string }[]; disabled?: boolean };

export function Select<T extends string | number>(props: SelectProps<T>): ReactElement {
  const { label, value, options, onChange, disabled } = props;
  const id = useId();
  return (
    <div className="flex min-h-11 items-center justify-between gap-3 font-medium">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="field w-auto min-w-0"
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
    </div>
  );
}
