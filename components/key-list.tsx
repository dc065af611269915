import type { ReactElement } from 'react';
import type { Keys } from '@/lib/platform/keys';
import { capitalise } from '@/lib/shared/words';

const KEY_NAMES: Record<string, string> = {
  ...{ arrowup: '↑', arrowleft: '←', arrowdown: '↓', arrowright: '→' },
  ...{ ' ': 'Space', escape: 'Esc', mod: 'Ctrl', control: 'Ctrl' },
};

const describeKey = (key: string): string =>
  key.replace(/^Key/, '').replace(/[^+]+/g, (part) => KEY_NAMES[part] ?? capitalise(part));

/** A game's keys, for its rules, where there is a keyboard. */
export function KeyList({ keys }: { keys: Keys }): ReactElement {
  return (
    <dl className="hidden flex-col gap-1.5 rounded-xl bg-raised p-3 text-sm keyboard:flex">
      {Object.entries(keys).map(([action, names]) => (
        <div key={action} className="flex items-baseline justify-between gap-3">
          <dt className="text-muted">
            {action}
            {names.some((name) => name.startsWith('Key')) && ' (by place, as on QWERTY)'}
          </dt>
          <dd translate="no" className="flex max-w-3/5 shrink-0 flex-wrap justify-end gap-1">
            {names.map((name) => (
              <kbd
                key={name}
                className="min-w-6 rounded-md border border-line bg-card px-1 text-center font-sans font-semibold"
              >
                {describeKey(name)}
              </kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
