import type { ReactElement, ReactNode } from 'react';
import { Tool } from '@/components/button';
import { useKeys } from '@/components/hooks';
import { PLAY, POWER, RESTART } from '@/components/icons';
import { focusPads } from './toy';
import { KEYS, type Phase } from './use-simon';

// What stands round the toy in both of its games.

interface ScreenProps {
  mood?: string;
  message?: string;
  helped?: boolean;
  figures?: { label: string; value: ReactNode }[];
}

export function Screen({ mood, message, helped, figures }: ScreenProps): ReactElement {
  return (
    <div className="simon-display" data-mood={mood}>
      {/* The space fetches the arcade face before there is anything to show in it. */}
      <p className="simon-message">{message ?? '\u00a0'}</p>
      {helped && <p className="simon-helped">Helped</p>}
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
    <div className="flex h-11 items-center justify-center gap-2 overflow-x-clip text-center text-sm/5 text-muted roomy:text-base/5">
      {children}
    </div>
  );
}

type LinesProps = { title?: string; advice?: string; besideButtons?: boolean };

export function Lines({ title, advice, besideButtons }: LinesProps): ReactElement {
  return (
    <p className={`min-w-0 flex-1 *:block *:truncate ${besideButtons ? 'text-left' : ''}`}>
      <b className="font-semibold text-ink">{title}</b>
      <span>{advice}</span>
    </p>
  );
}

interface SwitchesProps {
  phase?: Phase;
  inGame: boolean;
  onPower: () => void;
  onStart: () => void;
  onReset: () => void;
}

/** Power, and Start or Reset, with their keys. */
export function PowerAndStart({ phase, inGame, onPower, onStart, onReset }: SwitchesProps): ReactElement {
  const isOn = phase !== undefined && phase !== 'off';
  const start = (): void => {
    if (!isOn || inGame) return;
    // Start turns into Reset, where a stray Space would end the game.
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
      <Tool name="Power" className="basis-0" icon={POWER} primary={!isOn} aria-pressed={isOn} onClick={onPower} />
      <Tool
        name={inGame ? 'Reset' : 'Start'}
        data-action={inGame ? 'reset' : 'start'}
        className="basis-0"
        icon={inGame ? RESTART : PLAY}
        primary={isOn && !inGame}
        unavailable={phase === 'off'}
        onClick={inGame ? onReset : start}
      />
    </>
  );
}
