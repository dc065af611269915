// Turns key presses into a game's actions, on any keyboard layout.
import type { Message } from '@/lib/shared/messages';
import { letterKeysOn } from './preferences';

export interface KeyBinding {
  /** What Rules calls the action. */
  label: Message;
  /**
   * Each is a `KeyboardEvent.key` in lower case, such as `h` or `arrowup`. With Ctrl or ⌘ held, it is written as
   * `mod+z` or `mod+shift+z`. A key that is chosen for its position, as WASD are, is a `KeyboardEvent.code` such as
   * `KeyW`.
   */
  keys: readonly string[];
  /** Whether holding the key down repeats the action. Without this, it acts once. */
  repeats?: boolean;
}

/** A game's keys, by the id of their action. */
export type KeyBindings<Action extends string = string> = Record<Action, KeyBinding>;

/** An action without a handler is off. `index` says which of the action's keys was pressed. */
export type KeyHandlers<Action extends string> = Partial<Record<Action, (event: KeyboardEvent, index: number) => void>>;

/** Runs the handler for a key press, if it has one. An open dialog or a focused form field keeps its own keys. */
export function handleKey<Action extends string>(
  event: KeyboardEvent,
  bindings: KeyBindings<Action>,
  handlers: KeyHandlers<NoInfer<Action>>,
): void {
  if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
  const physicalKey = physicalKeyOf(event);
  const isBoundByPosition = Object.values<KeyBinding>(bindings).some(({ keys }) => keys.includes(physicalKey));
  const key = isBoundByPosition ? physicalKey : printedKeyOf(event);

  const actions = Object.keys(handlers) as Action[];
  const action = actions.find((candidate) => handlers[candidate] && bindings[candidate].keys.includes(key));
  if (!action || isForFocusedControl(key, event.target)) return;
  const isLetterOrDigit = /^([a-z\d]|Key.)$/.test(key);
  if (isLetterOrDigit && !letterKeysOn.get()) return;

  event.preventDefault();
  const { keys, repeats } = bindings[action];
  if (event.repeat && !repeats) return;
  handlers[action]?.(event, keys.indexOf(key));
}

/**
 * A `keydown` listener that makes a held Enter or Space click only once, except on a button with `data-repeats`.
 * Otherwise a held Enter would click its button again and again, and a held Space would go on to click whichever button
 * its first press gave the focus to.
 */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (!event.repeat) return;
  const control = controlActivatedBy(printedKeyOf(event), event.target);
  if (control && !control.matches('input:not([type=checkbox]), [data-repeats]')) event.preventDefault();
}

/** The key's position, such as `KeyW`. It is empty with Ctrl or ⌘, so that the browser's own shortcuts still work. */
function physicalKeyOf({ key = '', code, ctrlKey, metaKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey) return '';
  // An on-screen keyboard reports no position, so its letter stands in for one.
  return code || `Key${key.toUpperCase()}`;
}

/**
 * What is printed on the key, which is not always what it types. A French keyboard's digit keys type other signs unless
 * Shift is held. A keyboard for another script, such as Russian, has Latin letters printed where QWERTY has them.
 */
function printedKeyOf({ key = '', code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const typesLatinSign = /^[\u0020-\u024f]$/.test(key);
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const letter = typesLatinSign ? undefined : /^Key(.)$/.exec(code)?.[1];
  const name = (digit ?? letter ?? key).toLowerCase();
  if (!ctrlKey && !metaKey) return name;
  return shiftKey ? `mod+shift+${name}` : `mod+${name}`;
}

/** The focused control that the browser itself would click for this key, if there is one. */
function controlActivatedBy(key: string, target: EventTarget | null): Element | null {
  if (key !== 'enter' && key !== ' ') return null;
  return target instanceof Element ? target.closest('a, button, summary, input') : null;
}

function isForFocusedControl(key: string, target: EventTarget | null): boolean {
  if (target instanceof Element && target.closest('input:not([type=checkbox]), textarea, select')) return true;
  return controlActivatedBy(key, target) !== null;
}
