import { useSelector } from '@xstate/react';
import { type CSSProperties, type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react';
import type { ActorRef, EventObject, Snapshot } from 'xstate';
import { useKeys, useStore } from '@/components/hooks';
import { Icon, PLAY } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { usePressOnPointerDown } from '@/components/taps';
import { moveInGrid } from '@/lib/shared/grid';
import { joinWithCommas } from '@/lib/shared/messages';
import { nameOf, type Pad, PADS } from '@/lib/simon/sequence';
import { tagsOn } from './settings';
import { KEYS, type Phase } from './use-simon';

interface ToyProps extends Omit<PadsProps, 'tags'> {
  mistake: boolean;
  /** The hub. */
  children: ReactNode;
}

export function Toy({ mistake, children, ...pads }: ToyProps): ReactElement {
  useKeys(KEYS, { pressPad: (_, index) => pads.onPress(PADS[index]) });
  return (
    <div className="simon-toy game-board" data-phase={pads.phase ?? 'off'} data-mistake={mistake || undefined}>
      <Pads {...pads} tags={useStore(tagsOn)} />
      {children}
    </div>
  );
}

/** Each pad has its own shape, so that a player need not tell them apart by colour alone. */
const SHAPES: Record<Pad, string> = {
  1: 'M12 3.5 21.5 20h-19z',
  2: 'M12 3a9 9 0 1 0 .01 0z',
  3: 'M4 4h16v16H4z',
  4: 'm12 2 10 10-10 10L2 12z',
};

export const TAB_STOP_PAD = '[data-pad][tabindex="0"]';

export const focusPads = (): void => document.querySelector<HTMLElement>(TAB_STOP_PAD)?.focus();

interface PadsProps {
  phase?: Phase;
  /** The actor of the solo game or of Take turns. The pads subscribe to it, so that lighting one renders only them. */
  actor: Pick<ActorRef<Snapshot<unknown> & { context: { lit?: Pad } }, EventObject>, 'subscribe' | 'getSnapshot'>;
  tags: boolean;
  onPress: (pad: Pad) => void;
}

function Pads({ actor, phase, tags, onPress }: PadsProps): ReactElement {
  const t = useTranslator();
  const lit = useSelector(actor, ({ context }) => context.lit);
  const [tabStop, setTabStop] = useState<Pad>(1);
  const pressOnDown = usePressOnPointerDown();

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    if (!KEYS.moveFocus.keys.includes(key)) return;
    event.preventDefault();
    const index = moveInGrid({ rows: 2, columns: 2 }, tabStop - 1, key);
    event.currentTarget.querySelectorAll('button')[index].focus();
  };

  return (
    // Translators: The four coloured buttons of the Simon toy.
    <div role="group" aria-label={t('Pads')} className="simon-pads" onKeyDown={onKeyDown}>
      {PADS.map((pad) => (
        <button
          key={pad}
          type="button"
          className="simon-pad"
          data-pad={pad}
          data-lit={pad === lit ? '' : undefined}
          aria-label={t(joinWithCommas([nameOf(pad, false), nameOf(pad, true)]))}
          aria-disabled={phase === 'off' || undefined}
          disabled={!phase}
          tabIndex={pad === tabStop ? 0 : -1}
          onFocus={() => setTabStop(pad)}
          {...pressOnDown(() => onPress(pad))}
        >
          {tags ? (
            <span className="simon-tag">{pad}</span>
          ) : (
            <svg viewBox="0 0 24 24" aria-hidden className={`simon-shape ${pad === lit ? 'dark-shape' : ''}`}>
              <path d={SHAPES[pad]} />
            </svg>
          )}
        </button>
      ))}
    </div>
  );
}

/** Tells the styles how many characters a text has, so that they can shrink a long translation to fit. */
export const lengthStyleOf = (text: string): CSSProperties => ({ '--length': text.length }) as CSSProperties;

interface HubProps {
  /** How much of the sequence has been repeated, from 0 to 1. */
  repeated: number;
  /** What its little display shows. */
  count: string;
  /** The hub is a button if either of these two is given. */
  onPlay?: () => void;
  onContinue?: () => void;
}

/** The middle of the toy. It shows the progress there, because that is where the player is looking. */
export function Hub({ repeated, count, onPlay, onContinue }: HubProps): ReactElement {
  const t = useTranslator();
  const label = onContinue ? t('Continue') : t('Play');
  const onClick = (): void => {
    focusPads();
    if (onContinue) onContinue();
    else onPlay?.();
  };
  return (
    <div className="simon-hub">
      <svg viewBox="0 0 100 100" aria-hidden className="simon-ring">
        <circle cx={50} cy={50} r={48} />
        <circle cx={50} cy={50} r={48} pathLength={1} strokeDasharray={`${repeated} 1`} />
      </svg>
      {onContinue || onPlay ? (
        <button
          type="button"
          className="simon-play"
          style={lengthStyleOf(label)}
          data-action={onContinue ? 'continue' : 'play'}
          onClick={onClick}
        >
          <Icon path={PLAY} className="dark-shape size-[9cqmin] fill-current" />
          {label}
        </button>
      ) : (
        <div aria-hidden className="simon-face">
          <span translate="no" className="simon-brand">
            simon
          </span>
          <span className="simon-count">{count}</span>
        </div>
      )}
    </div>
  );
}
