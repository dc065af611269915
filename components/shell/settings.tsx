import type { ReactElement } from 'react';
import { Toggle } from '@/components/fields';
import { useStore } from '@/components/hooks';
import { isIos } from '@/lib/platform/device';
import { letterKeysOn, soundOn, theme } from '@/lib/platform/preferences';
import { THEMES } from '@/lib/platform/theme';

const THEME_LABELS: Record<(typeof THEMES)[number], string> = { system: 'System', light: 'Light', dark: 'Dark' };

export function Settings(): ReactElement {
  const chosen = useStore(theme);
  return (
    <section aria-labelledby="settings" className="border-t border-line pt-3">
      <h3 id="settings" className="eyebrow mb-1">
        Settings
      </h3>
      <div className="flex flex-wrap items-center justify-between gap-x-3 font-medium">
        <span id="theme">Theme</span>
        <div role="radiogroup" aria-labelledby="theme" className="flex flex-wrap gap-1 text-sm">
          {THEMES.map((name) => (
            <label key={name} className="button choice px-2.5">
              <input type="radio" name="theme" checked={name === chosen} onChange={() => theme.set(name)} />
              {THEME_LABELS[name]}
            </label>
          ))}
        </div>
      </div>
      <Toggle label="Sound and vibration" value={useStore(soundOn)} onChange={soundOn.set} />
      {isIos() && (
        <p className="mb-2 text-sm text-muted">
          In silent mode you hear nothing. An iPhone or iPad does not vibrate here.
        </p>
      )}
      <div className="hidden keyboard:block">
        <Toggle label="Letter and digit keys" value={useStore(letterKeysOn)} onChange={letterKeysOn.set} />
      </div>
      <p className="text-xs text-muted">Build {process.env.BUILD_ID}</p>
    </section>
  );
}
