import { useSelector } from '@xstate/react';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { Icon, PLAY } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { useContact } from '@/components/taps';
import { moveInGrid } from '@/lib/shared/grid';
import { levelOf } from '@/lib/simon/game';
import { type Pad, PAD_COLOURS, PADS } from '@/lib/simon/sequence';
import { KEYS, type Phase, type Simon } from './use-simon';

export function Toy({ simon, tags }: { simon: Simon; tags: boolean }): ReactElement {
  const { snapshot, phase, send } = simon;
  const press = (pad: Pad): void => send({ type: 'PRESS', pad });
  useKeys(KEYS, { 'Green, red, yellow, blue': (_, index) => press(PADS[index]) });

  return (
    <div className="simon-toy" data-phase={phase ?? 'off'} data-mistake={snapshot.hasTag('mistake') || undefined}>
      <Pads phase={phase} actor={simon.actor} tags={tags} onPress={press} />
      <Hub simon={simon} />
    </div>
  );
}

/** So that no pad is known by its colour alone. */
const SHAPES: Record<Pad, string> = {
  1: 'M12 3.5 21.5 20h-19z',
  2: 'M12 3a9 9 0 1 0 .01 0z',
  3: 'M4 4h16v16H4z',
  4: 'm12 2 10 10-10 10L2 12z',
};

export const focusPads = (): void => document.querySelector<HTMLElement>('[data-pad][tabindex="0"]')?.focus();

interface PadsProps {
  phase?: Phase;
  actor: Simon['actor'];
  tags: boolean;
  onPress: (pad: Pad) => void;
}

function Pads({ actor, phase, tags, onPress }: PadsProps): ReactElement {
  const lit = useSelector(actor, ({ context }) => context.lit);
  const [tabStop, setTabStop] = useState<Pad>(1);
  const contact = useContact();

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || !KEYS['Move between pads'].includes(event.key.toLowerCase()))
      return;
    event.preventDefault();
    const index = moveInGrid({ rows: 2, columns: 2 }, tabStop - 1, event.key.toLowerCase());
    event.currentTarget.querySelectorAll('button')[index].focus();
  };

  return (
    <div role="group" aria-label="Pads" className="simon-pads" onKeyDown={onKeyDown}>
      {PADS.map((pad) => (
        <button
          key={pad}
          type="button"
          className="simon-pad"
          data-pad={pad}
          data-lit={pad === lit ? '' : undefined}
          aria-label={`${PAD_COLOURS[pad]}, ${pad}`}
          aria-disabled={phase === 'off' || undefined}
          disabled={!phase}
          tabIndex={pad === tabStop ? 0 : -1}
          onFocus={() => setTabStop(pad)}
          {...contact(() => onPress(pad))}
        >
          {tags ? (
            <span className="simon-tag">{pad}</span>
          ) : (
            <svg viewBox="0 0 24 24" aria-hidden className="simon-shape">
              <path d={SHAPES[pad]} />
            </svg>
          )}
        </button>
      ))}
    </div>
  );
}

/** The middle of the toy, where the eyes rest: the level, or Continue. */
function Hub({ simon: { snapshot, phase, send } }: { simon: Simon }): ReactElement {
  const { game, position, sequence } = snapshot.context;
  const repeated = phase === 'won' ? 1 : phase === 'listening' ? position / sequence.length : 0;

  return (
    <div className="simon-hub">
      <svg viewBox="0 0 100 100" aria-hidden className="simon-ring">
        <circle cx={50} cy={50} r={48} />
        <circle cx={50} cy={50} r={48} pathLength={1} strokeDasharray={`${repeated} 1`} />
      </svg>
      {phase === 'paused' ? (
        <button
          type="button"
          className="simon-continue"
          onClick={() => {
            focusPads();
            send({ type: 'CONTINUE' });
          }}
        >
          <Icon path={PLAY} className="size-[9cqmin] fill-current" />
          Continue
        </button>
      ) : (
        <div aria-hidden className="simon-face">
          <span className="simon-brand">simon</span>
          <span className="simon-count">
            {game ? String(levelOf(game)).padStart(2, '0') : phase === 'idle' && '--'}
          </span>
        </div>
      )}
    </div>
  );
}
