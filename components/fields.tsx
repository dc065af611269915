import { type ReactElement, type ReactNode, useId } from 'react';
import { DOWN, Icon } from './icons';

interface FieldProps<T> {
  label: string;
  value: T;
  /** Draws the field as a small box with its label inside, so that several fit in one row. */
  boxed?: boolean;
  disabled?: boolean;
  onChange: (value: T) => void;
}

const ROW = 'flex min-h-11 items-center justify-between gap-3 font-medium';

export function Toggle({ label, value, boxed, disabled, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label className={boxed ? 'boxed' : `${ROW} cursor-pointer`}>
      {label}
      <input
        type="checkbox"
        className="toggle"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

interface SelectProps<T> extends FieldProps<T> {
  /** An option has a `lang` if its label is not in the page's language. */
  options: readonly { value: T; label: string; lang?: string }[];
  /** It goes before the label. */
  icon?: string;
}

export function Select<T extends string | number>(props: SelectProps<T>): ReactElement {
  const { label, value, options, icon, boxed, onChange, disabled } = props;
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
          <option key={option.value} value={option.value} lang={option.lang}>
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
        {icon && <Icon path={icon} className="me-2 inline size-5 align-text-bottom" />}
        {label}
      </label>
      {boxed ? control : <div className="select min-w-0">{control}</div>}
    </div>
  );
}

interface CheckButtonProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

/** A checkbox that looks like a button, with a thick border while it is on. */
export function CheckButton({ checked, onChange, children }: CheckButtonProps): ReactElement {
  return (
    <label className="tool choice h-auto min-h-11 flex-row gap-0 px-1.5 py-1 text-center whitespace-normal">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span>{children}</span>
    </label>
  );
}

type ChoicesProps<T> = Omit<FieldProps<T>, 'boxed' | 'disabled'> & {
  options: readonly { value: T; label: ReactNode }[];
};

/**
 * A row of choices, of which one is on. Turning that one off goes back to the first. They are checkboxes and not radio
 * buttons, because some were released as checkboxes, and a test that unchecks one must keep working.
 */
export function Choices<T>({ label, value, options, onChange }: ChoicesProps<T>): ReactElement {
  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-center gap-1">
      <span aria-hidden className="eyebrow min-w-10">
        {label}
      </span>
      {options.map((option, index) => (
        <CheckButton
          key={index}
          checked={option.value === value}
          onChange={(checked) => onChange(checked ? option.value : options[0].value)}
        >
          {option.label}
        </CheckButton>
      ))}
    </div>
  );
}
