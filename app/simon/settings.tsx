import { type ReactElement, useId, useState } from 'react';
import * as v from 'valibot';
import { Alert } from '@/components/alert';
import { Dialog } from '@/components/dialog';
import { Select, Toggle } from '@/components/fields';
import { useStore } from '@/components/hooks';
import { preference } from '@/lib/platform/preferences';
import { formatCount } from '@/lib/shared/words';
import { DEFAULT_LEVELS, FEWEST_LEVELS } from '@/lib/simon/game';
import { playSignal, soundTheme, THEME_IDS, THEMES } from './sounds';
import type { Simon } from './use-simon';

const levelsSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(FEWEST_LEVELS));

export const usualLevels = preference('simon-levels', levelsSchema, DEFAULT_LEVELS);
export const usuallyStrict = preference('simon-strict', v.boolean(), false);
export const slowPace = preference('simon-slow', v.boolean(), false);
export const tagsOn = preference('simon-tags', v.boolean(), false);

const THEME_OPTIONS = THEME_IDS.map((value) => ({ value, label: THEMES[value].name }));

export function Settings({ simon, onClose }: { simon: Simon; onClose: () => void }): ReactElement {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <LevelsField {...simon} />
      <Select
        label="Sound"
        value={useStore(soundTheme)}
        options={THEME_OPTIONS}
        onChange={(theme) => {
          soundTheme.set(theme);
          playSignal({ type: 'cue', cue: 'power' });
        }}
      />
      <div>
        <Toggle label="Slow pace" value={useStore(slowPace)} onChange={slowPace.set} />
        <Toggle label="Tags" value={useStore(tagsOn)} onChange={tagsOn.set} />
        <p className="-mt-2 text-sm text-muted">Shows each pad’s number.</p>
      </div>
    </Dialog>
  );
}

/** A game keeps the rules that it began with. */
function LevelsField({ next, inGame: locked, changeRules }: Simon): ReactElement {
  const levels = next?.levels ?? DEFAULT_LEVELS;
  const [typed, setTyped] = useState(String(levels));
  const id = useId();
  const isValid = v.is(levelsSchema, Number(typed));
  const fault =
    Number(typed) > Number.MAX_SAFE_INTEGER
      ? 'That number is too large to count exactly.'
      : `Levels must be a whole number, ${FEWEST_LEVELS} or more.`;

  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <div>
          <label htmlFor={id} className="font-medium">
            Levels
          </label>
          <p id={`${id}-note`} className="text-sm text-muted">
            {locked ? 'Fixed until this game ends.' : 'The length that wins.'}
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
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (v.is(levelsSchema, Number(value))) changeRules({ levels: Number(value) });
          }}
        />
      </div>
      {!isValid && (
        <Alert>
          {fault} It stays at {formatCount(levels)}.
        </Alert>
      )}
    </>
  );
}
