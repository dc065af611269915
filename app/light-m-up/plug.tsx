import { memo, type ReactElement } from 'react';

/** A two-pin plug on its cord, before a wall socket. */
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
