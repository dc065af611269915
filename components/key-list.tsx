import type { ReactElement } from 'react';
import type { KeyBindings } from '@/lib/platform/keys';
import { type Message, msg, verbatim } from '@/lib/shared/messages';
import type { Translator } from '@/lib/shared/translator';
import { useTranslator } from './language';

/** Any other key is a letter or a digit, and is shown as itself. */
const KEY_LABELS: Record<string, Message> = {
  arrowup: verbatim('↑'),
  arrowleft: verbatim('←'),
  arrowdown: verbatim('↓'),
  arrowright: verbatim('→'),
  ' ': msg('Space', { context: 'key' }),
  enter: msg('Enter', { context: 'key' }),
  escape: msg('Esc', { context: 'key' }),
  home: msg('Home', { context: 'key' }),
  end: msg('End', { context: 'key' }),
  backspace: msg('Backspace', { context: 'key' }),
  delete: msg('Delete', { context: 'key' }),
  shift: msg('Shift', { context: 'key' }),
  control: msg('Ctrl', { context: 'key' }),
  mod: msg('Ctrl', { context: 'key' }),
};

/** A key such as `KeyW` is bound by its position on the keyboard, whatever letter is printed on it. */
const isByPosition = (key: string): boolean => key.startsWith('Key');

function describeKey(key: string, t: Translator): string {
  if (isByPosition(key)) return key.slice('Key'.length);
  return key
    .split('+')
    .map((part) => t(KEY_LABELS[part] ?? verbatim(part.toUpperCase())))
    .join('+');
}

/** Lists a game's keys in its rules. The list is hidden on a device that has no keyboard. */
export function KeyList({ bindings }: { bindings: KeyBindings }): ReactElement {
  const t = useTranslator();
  return (
    <dl className="hidden flex-col gap-1.5 rounded-xl bg-raised p-3 text-sm keyboard:flex">
      {Object.entries(bindings).map(([action, { label, keys }]) => (
        <div key={action} className="flex items-baseline justify-between gap-3">
          <dt className="min-w-0 text-muted">
            {/* Translators: The keys for this action go by where they lie, whatever letters are printed on them. */}
            {keys.some(isByPosition) ? t('{action} (by place, as on QWERTY)', { action: label }) : t(label)}
          </dt>
          {/* The keys are in the order that they have on a keyboard, which is never mirrored. */}
          <dd
            translate="no"
            dir="ltr"
            className="flex max-w-3/5 shrink-0 flex-wrap justify-end gap-1 rtl:justify-start"
          >
            {keys.map((key) => (
              <kbd
                key={key}
                className="min-w-6 rounded-md border border-line bg-card px-1 text-center font-sans font-semibold"
              >
                {describeKey(key, t)}
              </kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
