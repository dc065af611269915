import type { ReactElement } from 'react';
import type { KeyBindings } from '@/lib/platform/keys';

/** Any other key is a letter or a digit, and is shown as itself. */
const KEY_LABELS: Record<string, string> = {
  arrowup: '↑',
  arrowleft: '←',
  arrowdown: '↓',
  arrowright: '→',
  ' ': 'Space',
  enter: 'Enter',
  escape: 'Esc',
  home: 'Home',
  end: 'End',
  backspace: 'Backspace',
  delete: 'Delete',
  shift: 'Shift',
  control: 'Ctrl',
  mod: 'Ctrl',
};

/** A key such as `KeyW` is bound by its position on the keyboard, whatever letter is printed on it. */
const isByPosition = (key: string): boolean => key.startsWith('Key');

function describeKey(key: string): string {
  if (isByPosition(key)) return key.slice('Key'.length);
  return key
    .split('+')
    .map((part) => KEY_LABELS[part] ?? part.toUpperCase())
    .join('+');
}

/** Lists a game's keys in its rules. The list is hidden on a device that has no keyboard. */
export function KeyList({ bindings }: { bindings: KeyBindings }): ReactElement {
  return (
    <dl className="hidden flex-col gap-1.5 rounded-xl bg-raised p-3 text-sm keyboard:flex">
      {Object.entries(bindings).map(([action, { label, keys }]) => (
        <div key={action} className="flex items-baseline justify-between gap-3">
          <dt className="text-muted">
            {label}
            {keys.some(isByPosition) && ' (by place, as on QWERTY)'}
          </dt>
          <dd translate="no" className="flex max-w-3/5 shrink-0 flex-wrap justify-end gap-1">
            {keys.map((key) => (
              <kbd
                key={key}
                className="min-w-6 rounded-md border border-line bg-card px-1 text-center font-sans font-semibold"
              >
                {describeKey(key)}
              </kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
