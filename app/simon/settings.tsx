import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import * as v from 'valibot';
import { Alert } from '@/components/alert';
import { Dialog } from '@/components/dialog';
import { Select, Toggle } from '@/components/fields';
import { useStore } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { preference } from '@/lib/platform/preferences';
import { joinSentences, msg } from '@/lib/shared/messages';
import { DEFAULT_LEVELS, FEWEST_LEVELS } from '@/lib/simon/game';
import { playSignal, soundTheme, THEME_IDS, THEMES } from './sounds';

const levelsSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(FEWEST_LEVELS));

export const preferredLevels = preference('simon-levels', levelsSchema, DEFAULT_LEVELS);
export const prefersStrict = preference('simon-strict', v.boolean(), false);
export const slowPace = preference('simon-slow', v.boolean(), false);
export const tagsOn = preference('simon-tags', v.boolean(), false);

interface SettingsProps {
  onClose: () => void;
  /** Any settings that only the solo game has. */
  children?: ReactNode;
}

export function Settings({ onClose, children }: SettingsProps): ReactElement {
  const t = useTranslator();
  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      {children}
      <Select
        label={t('Sound')}
        value={useStore(soundTheme)}
        options={THEME_IDS.map((value) => ({ value, label: t(THEMES[value].name) }))}
        onChange={(theme) => {
          soundTheme.set(theme);
          playSignal({ type: 'cue', cue: 'power' });
        }}
      />
      <div>
        <Toggle label={t('Slow pace')} value={useStore(slowPace)} onChange={slowPace.set} />
        {/* Translators: A setting that shows a number on each of Simon's pads. */}
        <Toggle label={t('Tags')} value={useStore(tagsOn)} onChange={tagsOn.set} />
        <p className="-mt-2 text-sm text-muted">{t('Tags show a number on each pad.')}</p>
      </div>
    </Dialog>
  );
}

interface LevelsProps {
  levels: number;
  /** True during a game, because a game keeps the rules that it began with. */
  locked: boolean;
  onChange: (levels: number) => void;
}

/**
 * The number is applied only when the player leaves the field or presses Enter. If it were applied at each key, typing
 * the invalid 7.5 would set the levels to 7 on the way.
 */
export function LevelsField({ levels, locked, onChange }: LevelsProps): ReactElement {
  const t = useTranslator();
  const [typed, setTyped] = useState(String(levels));
  const id = useId();
  const isValid = v.is(levelsSchema, Number(typed));
  const commit = (): void => {
    if (isValid && !locked && Number(typed) !== levels) onChange(Number(typed));
  };
  // Escape closes the dialog without a blur event, so the number is also applied when the field unmounts.
  const onClosed = useEffectEvent(commit);
  useEffect(() => () => onClosed(), []);
  const problem =
    Number(typed) > Number.MAX_SAFE_INTEGER
      ? msg('That number is too large to count exactly.')
      : msg('Levels must be a whole number, {fewest} or more.', { fewest: FEWEST_LEVELS });
  // Translators: The setting for the number of levels keeps its old value.
  const outcome = msg('It stays at {levels, number}.', { levels });

  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <div>
          <label htmlFor={id} className="font-medium">
            {t('Levels')}
          </label>
          <p id={`${id}-note`} className="text-sm text-muted">
            {locked ? t('You can change it after this game.') : t('Clear this many to win.')}
          </p>
        </div>
        <input
          id={id}
          type="number"
          inputMode="numeric"
          className="field w-24 disabled:opacity-45"
          min={FEWEST_LEVELS}
          value={typed}
          disabled={locked}
          aria-invalid={!isValid}
          aria-describedby={`${id}-note`}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => {
            if (key === 'Enter') commit();
          }}
        />
      </div>
      {!isValid && <Alert>{t(joinSentences([problem, outcome]))}</Alert>}
    </>
  );
}
