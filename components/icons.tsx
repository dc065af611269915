import { memo, type ReactElement } from 'react';

type IconProps = { path: string; className?: string };

/** Draws a stroked path on a 24×24 grid. Every page loads the list below, so a path of one screen's stays with it. */
export const Icon = memo(function Icon({ path, className = 'size-5' }: IconProps): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`icon ${className}`}>
      <path d={path} />
    </svg>
  );
});

export const BACK = 'M14.5 5.5 8 12l6.5 6.5';
export const CALENDAR = 'M4.5 6.5h15v13h-15zM4.5 11h15M8.5 4v4M15.5 4v4';
export const CHART = 'M6 19.5v-7M12 19.5v-15M18 19.5v-10';
export const CHECK = 'm5 13 4.5 4.5L19 7';
export const CLOSE = 'm6.5 6.5 11 11M17.5 6.5l-11 11';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const DOWNLOAD = 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14';
export const EYE = 'M2.5 12Q12 0 21.5 12 12 24 2.5 12zM12 10a2 2 0 1 0 .01 0';
export const FLAG = 'M6 20.5V4.5h12l-3 4 3 4H6';
export const FORWARD = 'M9.5 5.5 16 12l-6.5 6.5';
export const HELP = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2Q12 12.4 12 13.5M12 16.8v.1';
export const HINT = 'M9.5 16.5v-1.5a5.8 5.8 0 1 1 5 0v1.5zM10.5 20.5h3';
export const LADDER = 'M7.5 3.5v17M16.5 3.5v17M7.5 7.5h9M7.5 12h9M7.5 16.5h9';
export const MARKS =
  'M8 4.5h8A3.5 3.5 0 0 1 19.5 8v8a3.5 3.5 0 0 1-3.5 3.5H8A3.5 3.5 0 0 1 4.5 16V8A3.5 3.5 0 0 1 8 4.5zM14.5 8.5a1 1 0 1 0 .01 0';
export const MENU = 'M4.5 7h15M4.5 12h15M4.5 17h15';
export const PLAY = 'M7.5 5v14L19 12z';
export const PLUS = 'M12 5v14M5 12h14';
export const REDO = 'm15.5 5 4 4-4 4M19.5 9h-10a5 5 0 0 0 0 10H13';
export const RESTART = 'M5 13a7.2 7.2 0 1 0 1.5-5.2M5.5 3.8v4.7h4.7';
export const SHARE = 'M12 14.5V3.5M8.5 7 12 3.5 15.5 7M7.5 11h-2v9h13v-9h-2';
export const SLIDERS = 'M4 8h16M4 16h16M9 5v6M15 13v6';
export const SOUND_OFF = 'M3.5 9.5v5H7l4.5 4v-13L7 9.5zM16 9.5l5 5M21 9.5l-5 5';
export const SOUND_ON = 'M3.5 9.5v5H7l4.5 4v-13L7 9.5zM15.5 9.5q2 2.5 0 5M18.5 6.5q4.5 5.5 0 11';
export const STAR = 'm12 3 2.7 5.9 6.4.7-4.8 4.4 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L2.9 9.6l6.4-.7z';
export const UNDO = 'm8.5 5-4 4 4 4M4.5 9h10a5 5 0 0 1 0 10H11';

/** Small squares, which a thick stroke rounds. Every page holds the logo twice, so it is drawn in few words. */
const lamps = (cells: number[]): string =>
  cells.map((cell) => `M${(cell % 3) * 9} ${Math.floor(cell / 3) * 9}h3v3h-3z`).join('');

/** The five lights that one press changes. */
export function Logo(): ReactElement {
  return (
    <svg viewBox="-2.5 -2.5 26 26" aria-hidden className="size-6.5 stroke-accent stroke-5" strokeLinejoin="round">
      <path d={lamps([1, 3, 4, 5, 7])} />
      <path d={lamps([0, 2, 6, 8])} opacity={0.22} />
    </svg>
  );
}
