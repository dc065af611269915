import { memo, type ReactElement, type ReactNode } from 'react';

export function Readouts({ children, className = '' }: { children: ReactNode; className?: string }): ReactElement {
  return <dl className={`flex justify-center gap-x-6 ${className}`}>{children}</dl>;
}

interface ReadoutProps {
  label: string;
  /** Shown as a dash while there is none. */
  value: ReactNode;
  /** The page hook, which is present only with a value. */
  name?: string;
}

export const Readout = memo(function Readout({ label, value, name }: ReadoutProps): ReactElement {
  return (
    <div className="flex min-w-12 flex-col-reverse justify-end text-center">
      <dt className="eyebrow">{label}</dt>
      <dd
        className="text-2xl/7 font-bold tabular-nums roomy:text-3xl/9"
        data-readout={value === undefined ? undefined : name}
      >
        {value ?? '–'}
      </dd>
    </div>
  );
});
