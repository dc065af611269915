import { type ReactElement, useState } from 'react';
import { Button } from '@/components/button';
import { ControlRow } from '@/components/game-layout';
import { PLAY, RESTART, SLIDERS } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { ShareButton } from '@/components/share-button';
import { formatLink, simon as definition } from '@/lib/simon/definition';
import { shareText } from '@/lib/simon/game';
import { Settings } from './settings';
import { focusPads } from './toy';
import { KEYS, type Simon } from './use-simon';

const POWER = 'M12 3.5v8M7.3 6.7a7.5 7.5 0 1 0 9.4 0';
const SHIELD = 'M12 3.5 5 6v6q0 5.5 7 8.5 7-3 7-8.5V6z';
const SHIELD_CHECKED = `${SHIELD}M9 12l2.2 2.2L15 10`;

export function Controls({ simon }: { simon: Simon }): ReactElement {
  const { snapshot, phase, inGame, next, send, start, power, changeRules } = simon;
  const { game } = snapshot.context;
  const [settingsOpen, setSettingsOpen] = useState(false);
  const puzzle = game?.puzzle ?? next;
  const reset = (): void => send({ type: 'RESET' });
  const pause = (): void => send({ type: 'PAUSE' });
  const resume = (): void => send({ type: 'CONTINUE' });
  const begin = (): void => {
    // Start turns into Reset, where a stray Space would end the game.
    if (phase !== 'off') focusPads();
    start();
  };
  const goOn = phase === 'off' ? power : inGame ? resume : begin;
  useKeys(KEYS, {
    Power: (event) => event.repeat || power(),
    Start: begin,
    Reset: reset,
    'Pause, Continue': (event) => event.repeat || (phase === 'paused' ? resume() : pause()),
    'Power on, Start, Continue': (event) => event.repeat || goOn(),
  });
  const tool = { look: 'tool', className: 'basis-0', disabled: !phase } as const;

  return (
    <ControlRow>
      <Button
        {...tool}
        icon={POWER}
        primary={!phase || phase === 'off'}
        aria-pressed={phase !== undefined && phase !== 'off'}
        onClick={power}
      >
        Power
      </Button>
      <Button
        {...tool}
        icon={inGame ? RESTART : PLAY}
        primary={phase === 'idle' || phase === 'won' || phase === 'lost'}
        spent={phase === 'off'}
        onClick={inGame ? reset : begin}
      >
        {inGame ? 'Reset' : 'Start'}
      </Button>
      <Button
        {...tool}
        className="basis-0 aria-pressed:border-accent aria-pressed:text-accent"
        icon={next?.strict ? SHIELD_CHECKED : SHIELD}
        aria-pressed={next?.strict ?? false}
        spent={inGame}
        onClick={() => changeRules({ strict: !next?.strict })}
      >
        Strict
      </Button>
      <Button
        {...tool}
        icon={SLIDERS}
        onClick={() => {
          pause();
          setSettingsOpen(true);
        }}
      >
        Settings
      </Button>
      {/* The share sheet covers the pads. */}
      <div className="contents" onClickCapture={pause}>
        <ShareButton
          {...tool}
          text={puzzle ? shareText(puzzle, game) : ''}
          path={definition.path}
          query={puzzle ? formatLink(puzzle) : ''}
        />
      </div>
      {settingsOpen && next && (
        <Settings
          levels={next.levels}
          locked={inGame}
          onLevels={(levels) => changeRules({ levels })}
          onClose={() => setSettingsOpen(false)}
        />
      )}
    </ControlRow>
  );
}
