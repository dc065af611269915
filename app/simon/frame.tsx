import type { ReactElement, ReactNode } from 'react';
import { Tool } from '@/components/button';
import { useKeys } from '@/components/hooks';
import { PLAY, POWER, RESTART } from '@/components/icons';
import { useTranslator } from '@/components/language';
import type { Message } from '@/lib/shared/messages';
import { focusPads, lengthStyleOf } from './toy';
import { KEYS, type Phase } from './use-simon';

// These components surround the toy in both the solo game and Take turns.

interface ScreenProps {
  mood?: string;
  message?: Message;
  helped?: boolean;
  figures?: { label: string; value: ReactNode }[];
}

export function Screen({ mood, message, helped, figures }: ScreenProps): ReactElement {
  const t = useTranslator();
  // The space makes the browser fetch the arcade font before there is a message to show in it.
  const text = message ? t(message) : '\u00a0';
  return (
    <div className="simon-display" data-mood={mood}>
      <p className="simon-message" style={lengthStyleOf(text)}>
        {text}
      </p>
      {helped && <p className="simon-helped">{t('With help')}</p>}
      {figures && (
        <dl className="simon-figures">
          {figures.map(({ label, value }, index) => (
            <div key={index}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

/** The room for two lines between the toy and its controls. */
export function CaptionRow({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex h-11 items-center justify-center gap-2 overflow-x-clip text-center text-sm/5 text-muted roomy:text-base/5 translated:h-16 translated:leading-4">
      {children}
    </div>
  );
}

type CaptionTextProps = { title?: Message; advice?: Message; besideButtons?: boolean };

export function CaptionText({ title, advice, besideButtons }: CaptionTextProps): ReactElement {
  const t = useTranslator();
  return (
    <p
      className={`min-w-0 flex-1 *:block *:truncate translated:*:whitespace-normal ${besideButtons ? 'text-start' : ''}`}
    >
      <b className="font-semibold text-ink">{title && t(title)}</b>
      <span>{advice && t(advice)}</span>
    </p>
  );
}

interface PowerAndStartProps {
  phase?: Phase;
  inGame: boolean;
  onPower: () => void;
  onStart: () => void;
  onReset: () => void;
}

/** The Power button and the button that is either Start or Reset, with their keyboard shortcuts. */
export function PowerAndStart({ phase, inGame, onPower, onStart, onReset }: PowerAndStartProps): ReactElement {
  const t = useTranslator();
  const isOn = phase !== undefined && phase !== 'off';
  const start = (): void => {
    if (!isOn || inGame) return;
    // The Start button turns into Reset. If it kept the focus, a stray Space would end the game.
    focusPads();
    onStart();
  };
  const powerOrStart = isOn ? start : onPower;
  useKeys(KEYS, {
    power: onPower,
    start,
    reset: onReset,
    proceed: inGame ? undefined : powerOrStart,
  });
  return (
    <>
      <Tool
        quiet
        name={t('Power')}
        className="simon-switch basis-0"
        icon={POWER}
        aria-pressed={isOn}
        onClick={onPower}
      />
      <Tool
        name={inGame ? t('Reset') : t('Start')}
        data-action={inGame ? 'reset' : 'start'}
        className="basis-0"
        icon={inGame ? RESTART : PLAY}
        quiet
        unavailable={phase === 'off'}
        onClick={inGame ? onReset : start}
      />
    </>
  );
}
