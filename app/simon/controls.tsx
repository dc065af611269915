import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Tool } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { useKeys, useListener } from '@/components/hooks';
import { CLOSE, Icon, SHIELD, SHIELD_CHECKED, SLIDERS } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { formatLink, simon as definition } from '@/lib/simon/definition';
import { shareText } from '@/lib/simon/game';
import { PowerAndStart } from './frame';
import { LevelsField, Settings } from './settings';
import { focusPads } from './toy';
import { KEYS, type Send, type Simon } from './use-simon';

export function Controls({ simon }: { simon: Simon }): ReactElement {
  const t = useTranslator();
  const { snapshot, phase, inGame, next, send, start, power, changeRules } = simon;
  const { game } = snapshot.context;
  const [settingsOpen, setSettingsOpen] = useState(false);
  const puzzle = game?.puzzle ?? next;
  const pause = (): void => send({ type: 'PAUSE' });
  const resume = (): void => send({ type: 'CONTINUE' });
  useKeys(KEYS, {
    togglePause: phase === 'paused' ? resume : pause,
    proceed: inGame ? resume : undefined,
  });
  const tool = { look: 'tool', quiet: true, className: 'basis-0' } as const;
  const lines = puzzle ? shareText(puzzle, game) : [];
  const share = { text: lines.map((line) => t(line)).join('\n'), query: puzzle ? formatLink(puzzle) : '' };

  return (
    <ControlRow disabled={!phase}>
      <PowerAndStart
        phase={phase}
        inGame={inGame}
        onPower={power}
        onStart={() => start()}
        onReset={() => send({ type: 'RESET' })}
      />
      <Tool
        name={t('Strict')}
        {...tool}
        className="simon-switch basis-0"
        icon={next?.strict ? SHIELD_CHECKED : SHIELD}
        aria-pressed={next?.strict ?? false}
        unavailable={inGame}
        onClick={() => changeRules({ strict: !next?.strict })}
      />
      {/* Both buttons can open a dialog that covers the pads, so they pause the game first. */}
      <div className="contents" onClickCapture={pause}>
        <Tool name={t('Settings')} {...tool} icon={SLIDERS} onClick={() => setSettingsOpen(true)} />
        <ShareButton {...tool} {...share} path={definition.path} />
      </div>
      {settingsOpen && next && (
        <Settings onClose={() => setSettingsOpen(false)}>
          <LevelsField levels={next.levels} locked={inGame} onChange={(levels) => changeRules({ levels })} />
        </Settings>
      )}
    </ControlRow>
  );
}

/** The console is shown in place of the caption, so that it never covers a pad. */
export function CheatConsole({ simon: { snapshot, send } }: { simon: Simon }): ReactElement {
  const t = useTranslator();
  const panel = useRef<HTMLElement>(null);
  const hint = (): void => send({ type: 'HINT' });
  const skip = (): void => send({ type: 'SKIP' });
  const close = (): void => {
    if (panel.current?.contains(document.activeElement)) focusPads();
    send({ type: 'CLOSE_CHEATS' });
  };
  useKeys(KEYS, { hint, skip, closeCheats: close });

  useEffect(() => {
    // If a pad has the focus, it keeps it. Otherwise the player's next Space could use a cheat by accident.
    if (!document.activeElement?.matches('[data-pad]')) panel.current?.focus();
  }, []);

  return (
    <section ref={panel} tabIndex={-1} aria-label={t('Cheat console')} className="simon-cheats">
      <button type="button" aria-disabled={!snapshot.can({ type: 'HINT' })} onClick={hint}>
        {t('Hint')}
      </button>
      <button type="button" aria-disabled={!snapshot.can({ type: 'SKIP' })} onClick={skip}>
        {t('Skip level')}
      </button>
      <button type="button" aria-label={t('Close')} onClick={close}>
        <Icon path={CLOSE} />
      </button>
    </section>
  );
}

/** Any of these events can mean that Ctrl was released, or is being held for a shortcut, a Ctrl-click or a zoom. */
const INTERRUPTIONS = 'keydown keyup pointerdown wheel blur';

function isCtrlAlone(event: Event): event is KeyboardEvent {
  const { type, key, shiftKey, altKey, metaKey } = event as KeyboardEvent;
  return type === 'keydown' && KEYS.openCheats.keys.includes(key?.toLowerCase()) && !shiftKey && !altKey && !metaKey;
}

/** Tells the machine when Ctrl is down on its own. The machine does the timing. */
export function useCtrlHold(send: Send): void {
  useListener(INTERRUPTIONS, (event: Event) => {
    if (!isCtrlAlone(event)) send({ type: 'RELEASE_CTRL' });
    else if (!event.repeat && !document.querySelector('dialog[open]')) send({ type: 'HOLD_CTRL' });
  });
}
