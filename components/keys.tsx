import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { letterKeysOn } from '@/lib/platform/preferences';

/** By `KeyboardEvent.key` in lower case; with Ctrl or ⌘ held, `mod+z` or `mod+shift+z`. */
export type KeyBindings = Record<string, ((event: KeyboardEvent) => void) | undefined>;

/** Listens on the whole page, so that a game's keys work on arrival. Dialogs and form fields keep their own keys. */
export function useKeys(bindings: KeyBindings): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
    const name = keyName(event);
    const handler = bindings[name];
    if (!handler || belongsToFocus(name, event.target)) return;
    if (/^[a-z\d]$/.test(name) && !letterKeysOn.get()) return;
    event.preventDefault();
    handler(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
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

/** A game's keys, for its rules. */
export function KeyList({ keys }: { keys: Record<string, string> }): ReactElement {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 rounded-xl bg-raised p-3 text-sm">
      {Object.entries(keys).map(([action, key]) => (
        <div key={action} className="contents">
          <dt className="text-muted">{action}</dt>
          <dd className="text-right font-semibold">{key}</dd>
        </div>
      ))}
    </dl>
  );
}
