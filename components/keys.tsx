import type { ReactElement } from 'react';
import { letterKeysOn } from '@/lib/platform/preferences';
import { capitalise } from '@/lib/shared/words';
import { useListener } from './hooks';

/**
 * What each key does, in the words that Rules shows. Keys go by `KeyboardEvent.key` in lower case; with Ctrl or ⌘ held,
 * `mod+z` or `mod+shift+z`.
 */
export type Keys<Action extends string = string> = Record<Action, readonly string[]>;

/** A handler is told which of its action's keys was pressed. */
export type KeyHandlers<Action extends string> = Partial<Record<Action, (event: KeyboardEvent, index: number) => void>>;

export const ARROWS = ['arrowup', 'arrowleft', 'arrowdown', 'arrowright'];

/** Listens on the whole page, so that a game's keys work on arrival. Dialogs and form fields keep their own keys. */
export function useKeys<Action extends string>(keys: Keys<Action>, handlers: KeyHandlers<NoInfer<Action>>): void {
  useListener('keydown', (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
    const name = keyName(event);
    const action = (Object.keys(handlers) as Action[]).find((one) => handlers[one] && keys[one].includes(name));
    if (!action || belongsToFocus(name, event.target)) return;
    if (/^[a-z\d]$/.test(name) && !letterKeysOn.get()) return;
    event.preventDefault();
    handlers[action]?.(event, keys[action].indexOf(name));
  });
}

function keyName({ key = '', code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a French keyboard the digit keys type other signs unless Shift is held.
  const name = /^Digit(\d)$/.exec(code)?.[1] ?? key.toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}${name}` : name;
}

function belongsToFocus(name: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input:not([type=checkbox]), textarea, select')) return true;
  return (name === 'enter' || name === ' ') && target.closest('a, button, summary, input') !== null;
}

const KEY_NAMES: Record<string, string> = {
  ...{ arrowup: '↑', arrowleft: '←', arrowdown: '↓', arrowright: '→' },
  ...{ ' ': 'Space', escape: 'Esc', mod: 'Ctrl', control: 'Ctrl' },
};

const describeKey = (key: string): string => key.replace(/[^+]+/g, (part) => KEY_NAMES[part] ?? capitalise(part));

/** A game's keys, for its rules. */
export function KeyList({ keys }: { keys: Keys }): ReactElement {
  return (
    <dl className="flex flex-col gap-1.5 rounded-xl bg-raised p-3 text-sm">
      {Object.entries(keys).map(([action, names]) => (
        <div key={action} className="flex items-baseline justify-between gap-3">
          <dt className="text-muted">{action}</dt>
          <dd className="flex max-w-3/5 shrink-0 flex-wrap justify-end gap-1">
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
