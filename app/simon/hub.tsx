import type { ReactElement } from 'react';
import { Icon } from '@/components/icon';
import { PLAY } from '@/components/icons';
import { levelOf } from '@/lib/simon/game';
import { focusPads } from './pads';
import type { Simon } from './use-simon';

/** The middle of the toy, where the eyes rest: the level, or Continue. */
export function Hub({ simon: { snapshot, phase, send } }: { simon: Simon }): ReactElement {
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
