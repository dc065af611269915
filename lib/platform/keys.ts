import { ARROWS } from '@/lib/shared/grid';
import { letterKeysOn } from './preferences';

/**
 * What each key does, in the words that Rules shows. Keys go by `KeyboardEvent.key` in lower case; with Ctrl or ⌘ held,
 * `mod+z` or `mod+shift+z`. A key that steers goes by its place instead, as a `KeyboardEvent.code` such as `KeyW`.
 */
export type Keys<Action extends string = string> = Record<Action, readonly string[]>;

/** A handler is told which of its action's keys was pressed. */
export type KeyHandlers<Action extends string> = Partial<Record<Action, (event: KeyboardEvent, index: number) => void>>;

/** The one action, besides those of the arrows, that a held key repeats. */
export const REPEATS = 'Undo';

/** Runs the handler for a key, if there is one. Dialogs and form fields keep their own keys. */
export function handleKey<Action extends string>(
  event: KeyboardEvent,
  keys: Keys<Action>,
  handlers: KeyHandlers<NoInfer<Action>>,
): void {
  if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
  const place = physicalKeyOf(event);
  const name = Object.values<readonly string[]>(keys).flat().includes(place) ? place : keyName(event);
  const action = (Object.keys(handlers) as Action[]).find((one) => handlers[one] && keys[one].includes(name));
  if (!action || belongsToFocus(name, event.target)) return;
  if (/^([a-z\d]|Key.)$/.test(name) && !letterKeysOn.get()) return;
  event.preventDefault();
  if (event.repeat && action !== REPEATS && !keys[action].some((key) => ARROWS.includes(key))) return;
  handlers[action]?.(event, keys[action].indexOf(name));
}

/**
 * For `keydown`. A held Enter would click its button again and again, and a held Space would go on to click whichever
 * button its first press gave the focus to.
 */
export function ignoreHeldKey(event: KeyboardEvent): void {
  const control = event.repeat && controlPressedBy(keyName(event), event.target);
  if (control && !control.matches('input:not([type=checkbox]), [data-repeats]')) event.preventDefault();
}

/** A keyboard on the screen has no places, only letters. */
const physicalKeyOf = ({ key = '', code, ctrlKey, metaKey }: KeyboardEvent): string =>
  ctrlKey || metaKey ? '' : code || `Key${key.toUpperCase()}`;

function keyName({ key = '', code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // On a French keyboard the digit keys type other signs unless Shift is held.
  // A keyboard for another script has Latin letters printed on it too, where QWERTY has them.
  const printed = /^[ -ɏ]$/.test(key) ? /^Digit(\d)$/ : /^(?:Digit|Key)(.)$/;
  const name = (printed.exec(code)?.[1] ?? key).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}${name}` : name;
}

function controlPressedBy(name: string, target: EventTarget | null): Element | null {
  const presses = (name === 'enter' || name === ' ') && target instanceof Element;
  return presses ? target.closest('a, button, summary, input') : null;
}

function belongsToFocus(name: string, target: EventTarget | null): boolean {
  if (target instanceof Element && target.closest('input:not([type=checkbox]), textarea, select')) return true;
  return controlPressedBy(name, target) !== null;
}
