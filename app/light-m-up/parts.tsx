import { type CSSProperties, memo, type ReactElement } from 'react';
import { EMPTY } from '@/lib/light-m-up/game';

const GLASS = 'M11 8h10c0 2.4 1.2 3.7 3.4 5.4a14.2 14.2 0 1 1-16.8 0C9.8 11.7 11 10.4 11 8z';
const FILAMENT =
  'M14.3 9v7l-3.8 10M17.7 9v7l3.8 10M10.5 26c1 5 4.6 4 4 .5s-3.4-.5-1 2.5 6-.5 6-2.5-3.4-2.5-2 1.5 4 1 4-2';

/**
 * The tint and symbol of each colour, in order. The symbols are a heart, a star, a moon, a triangle, a bolt and a
 * square.
 */
const LOOKS = [
  { tint: '#ff8ac6', symbol: 'M16 32c-10.5-6.5-7.5-13-3.5-13q2.3 0 3.5 2.5 1.2-2.5 3.5-2.5c4 0 7 6.5-3.5 13z' },
  { tint: '#b184ff', symbol: 'm16 16.8 2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.8-4.9 2.8 1-5.6L8 22.7l5.6-.7z' },
  { tint: '#4db8ff', symbol: 'M16.5 17.8a7.3 7.3 0 1 0 6.5 9.7 6.3 6.3 0 0 1-6.5-9.7z' },
  { tint: '#45dc85', symbol: 'm16 17.5 7.3 12.8H8.7z' },
  { tint: '#ffe552', symbol: 'm18.5 16.5-8.3 10h4.6l-1.3 7 8.3-10h-4.6z' },
  { tint: '#ff9440', symbol: 'M10.5 19.5h11v11h-11z' },
];

/**
 * The gradients and shapes that every bulb refers to by id. They are hidden by having no size, because `display: none`
 * would turn the gradients off. The class `game-board` gives them a `--white` that forced dark mode leaves alone.
 */
export const BulbParts = memo(function BulbParts(): ReactElement {
  return (
    <svg aria-hidden className="game-board absolute size-0">
      <defs>
        <linearGradient id="bulb-brass">
          <stop stopColor="#8a6226" />
          <stop offset=".35" stopColor="#f6d98a" />
          <stop offset="1" stopColor="#7a531d" />
        </linearGradient>
        <radialGradient id="bulb-shine" cy=".56" r=".56">
          <stop stopColor="var(--white)" stopOpacity=".78" />
          <stop offset="1" stopColor="var(--white)" stopOpacity="0" />
        </radialGradient>
        <radialGradient id="bulb-shade" cx=".42" cy=".48" r=".62">
          <stop offset=".55" stopColor="var(--night)" stopOpacity="0" />
          <stop offset="1" stopColor="var(--night)" stopOpacity=".5" />
        </radialGradient>
        <g id="bulb-fittings" fill="none" strokeLinecap="round">
          <path d="M5.3 22.5a11 11 0 0 1 4-6.3M5.2 26v.2" stroke="#fff" strokeOpacity=".75" strokeWidth="1.5" />
          <path d="M13 0h6l2 2v5.5q.8 1.5-1 1.5h-8q-1.8 0-1-1.5V2z" fill="url(#bulb-brass)" />
          <path
            d="m11.3 3.4 9.4-.9M11.3 5.5l9.4-.9M11.3 7.6l9.4-.9"
            stroke="#4a300d"
            strokeOpacity=".6"
            strokeWidth=".7"
          />
        </g>
      </defs>
    </svg>
  );
});

/** An old screw bulb, hanging. Without a colour it is clear glass with a cold filament. */
export const Bulb = memo(function Bulb({ colour, lit }: { colour: number; lit?: boolean }): ReactElement {
  const look = colour === EMPTY ? undefined : LOOKS[colour - 1];
  return (
    <span className="bulbs-bulb" data-lit-bulb={lit || undefined} style={{ '--tint': look?.tint } as CSSProperties}>
      <svg viewBox="0 0 32 40" aria-hidden>
        <path d={GLASS} className={look ? 'bulbs-glass' : 'bulbs-clear'} />
        {look && <path d={GLASS} fill={`url(#bulb-${lit ? 'shine' : 'shade'})`} />}
        <path d={look?.symbol ?? FILAMENT} className={look ? 'bulbs-symbol dark-shape' : 'bulbs-filament'} />
        <use href="#bulb-fittings" />
      </svg>
    </span>
  );
});

/** A two-pin plug on its cord, facing a wall socket. */
export const Plug = memo(function Plug({ look }: { look: 'dead' | 'ready' | 'plugged' }): ReactElement {
  return (
    <svg viewBox="0 0 60 40" preserveAspectRatio="xMinYMin" aria-hidden className="bulbs-plug" data-look={look}>
      {look === 'ready' && (
        <>
          <radialGradient id="plug-glow">
            <stop stopColor="var(--night-gold)" stopOpacity=".6" />
            <stop offset="1" stopColor="var(--night-gold)" stopOpacity="0" />
          </radialGradient>
          <circle cx="30" cy="21" r="32" fill="url(#plug-glow)" />
        </>
      )}
      <path className="bulbs-cord" d="M0 1.5C9 1.5 0 21 12 21h14" />
      <g className="bulbs-head">
        <path className="bulbs-pins" d="M34 15.5h9M34 26.5h9" />
        <path
          className="bulbs-body"
          d="M10 18h5c2-6 6-9 13-9h4V7.5q0-1 1-1h2q1.5 0 1.5 1.5v26q0 1.5-1.5 1.5h-2q-1 0-1-1V33h-4c-7 0-11-3-13-9h-5q-1.5-3 0-6z"
        />
        <path className="bulbs-grip" d="M32 9v24M13 18v6M26.5 14l-5.5 8h5.5L22 28" />
      </g>
      <path className="bulbs-socket" d="M49 5q0-2 2-2h2q5 1 5 6v24q0 5-5 6h-2q-2 0-2-2z" />
      <circle className="bulbs-pilot" cx="53.5" cy="21" r="2" />
    </svg>
  );
});

/**
 * A gold dot stands for the right place, and a ring for the wrong place. It holds a number, not a peg for each bulb,
 * so that nobody can read a position into an answer.
 */
export function Mark({ kind, count }: { kind: 'exact' | 'near'; count?: number }): ReactElement {
  return (
    <span className={`bulbs-${kind}`} data-count={count}>
      {count}
    </span>
  );
}
