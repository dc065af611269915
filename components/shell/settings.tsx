import type { ReactElement } from 'react';
import { Toggle } from '@/components/fields';
import { useStore } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { isInstalled, isIos } from '@/lib/platform/device';
import { letterKeysOn, setSoundOn, soundOn, theme, vibrationOn } from '@/lib/platform/preferences';
import { THEMES } from '@/lib/platform/theme';
import { type OfflineState, offlineState } from '@/lib/platform/updates';
import { canVibrate } from '@/lib/platform/vibration';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { LanguageSetting } from './language-setting';

const THEME_LABELS: Record<(typeof THEMES)[number], Message> = {
  system: msg('System', { context: 'theme' }),
  light: msg('Light', { context: 'theme' }),
  dark: msg('Dark', { context: 'theme' }),
};

const OFFLINE_MESSAGES: Record<OfflineState, Message> = {
  ready: msg('Ready to play offline.'),
  downloading: msg('Downloading the games for offline play…'),
  failed: msg('Not ready for offline play. A file did not arrive, or the website changed it.'),
  insecure: msg('Not ready for offline play. That needs an address that starts with https.'),
  unsupported: msg('Not ready for offline play. This browser does not allow it.'),
};

export function Settings(): ReactElement {
  const t = useTranslator();
  const chosen = useStore(theme);
  const vibrates = useStore(vibrationOn);
  return (
    <section aria-labelledby="settings" className="border-t border-line pt-3">
      <h3 id="settings" className="eyebrow mb-1">
        {t('Settings')}
      </h3>
      <LanguageSetting />
      <div className="flex flex-wrap items-center justify-between gap-x-3 font-medium">
        <span id="theme">{t('Theme')}</span>
        <div role="radiogroup" aria-labelledby="theme" className="flex flex-wrap gap-1 text-sm">
          {THEMES.map((name) => (
            <label key={name} className="button choice px-2.5">
              <input type="radio" name="theme" checked={name === chosen} onChange={() => theme.set(name)} />
              {t(THEME_LABELS[name])}
            </label>
          ))}
        </div>
      </div>
      <Toggle label={t('Sound')} value={useStore(soundOn)} onChange={setSoundOn} />
      {canVibrate() && <Toggle label={t('Vibration')} value={vibrates} onChange={vibrationOn.set} />}
      {isIos() && (
        <p className="mb-2 text-sm text-muted">
          {t(
            joinSentences([
              msg('In silent mode you hear nothing. An iPhone or iPad does not vibrate here.'),
              isInstalled() && msg('Before iOS 18.4, the screen can go to sleep during a game.'),
            ]),
          )}
        </p>
      )}
      <div className="hidden keyboard:block">
        <Toggle label={t('Letter and digit keys')} value={useStore(letterKeysOn)} onChange={letterKeysOn.set} />
      </div>
      <p role="status" className="text-sm text-muted">
        {t(OFFLINE_MESSAGES[useStore(offlineState)])}
      </p>
      <p className="text-xs text-muted">{t('Build {id}', { id: process.env.BUILD_ID ?? '' })}</p>
    </section>
  );
}
