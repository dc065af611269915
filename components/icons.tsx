import { memo, type ReactElement } from 'react';

type IconProps = { path: string; className?: string };

/** Draws one of the paths below. Each is a stroke on a 24×24 grid. */
export const Icon = memo(function Icon({ path, className = 'size-5' }: IconProps): ReactElement {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`icon ${className}`}>
      <path d={path} />
    </svg>
  );
});

export const BACK = 'M14.5 5.5 8 12l6.5 6.5';
export const BACKSPACE = 'M9 5.5h11.5v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5';
export const BOLT = 'M13.5 3 5.5 13.5h5.5l-1 7.5 8.5-11h-5.7z';
export const CALENDAR = 'M4.5 6.5h15v13h-15zM4.5 11h15M8.5 4v4M15.5 4v4';
export const CHART = 'M6 19.5v-7M12 19.5v-15M18 19.5v-10';
export const CHECK = 'm5 13 4.5 4.5L19 7';
export const CLOCK_HANDS = 'M12 5v7.5l5 3';
export const CLOSE = 'm6.5 6.5 11 11M17.5 6.5l-11 11';
export const CLOSED_EYE = 'M3 9q9 10 18 0M12 14v3.5M7 12.7l-1.7 3M17 12.7l1.7 3';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const DOWN = 'M5.5 9 12 15.5 18.5 9';
export const DOWNLOAD = 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14';
export const EYE = 'M2.5 12Q12 0 21.5 12 12 24 2.5 12zM12 10a2 2 0 1 0 .01 0';
export const FLAG = 'M6 20.5V4.5h12l-3 4 3 4H6';
export const FLAME = 'M13 3c0 4 6 6.5 6 11.5a7 6.5 0 0 1-14 0Q5 11 7 8.5q.5 3 3 4Q8.5 6.5 13 3z';
export const FORWARD = 'M9.5 5.5 16 12l-6.5 6.5';
export const GLOBE = 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-8 9 0 18 8-9 0-18';
export const GRID = 'M4.5 4.5h5.5V10H4.5zM14 4.5h5.5V10H14zM4.5 14H10v5.5H4.5zM14 14h5.5v5.5H14z';
export const HEART = 'M12 20C5 15 3.5 12 3.5 9a4.4 4.4 0 0 1 8.5-1.6A4.4 4.4 0 0 1 20.5 9c0 3-1.5 6-8.5 11z';
export const HELP = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2Q12 12.4 12 13.5M12 16.8v.1';
export const HINT = 'M9.5 16.5v-1.5a5.8 5.8 0 1 1 5 0v1.5zM10.5 20.5h3';
export const HOUSE = 'M4.5 11 12 4l7.5 7v9h-5v-5.5h-5V20h-5z';
export const LADDER = 'M7.5 3.5v17M16.5 3.5v17M7.5 7.5h9M7.5 12h9M7.5 16.5h9';
export const LEARN = 'M12 7Q8 4 3.5 5.5v12.5Q8 16.5 12 19.5 16 16.5 20.5 18V5.5Q16 4 12 7v12.5';
export const LENS = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20';
export const LINK = 'M9.5 7.5H7a4.5 4.5 0 0 0 0 9h2.5M14.5 7.5H17a4.5 4.5 0 0 1 0 9h-2.5M8.5 12h7';
export const MARKS =
  'M8 4.5h8A3.5 3.5 0 0 1 19.5 8v8a3.5 3.5 0 0 1-3.5 3.5H8A3.5 3.5 0 0 1 4.5 16V8A3.5 3.5 0 0 1 8 4.5zM14.5 8.5a1 1 0 1 0 .01 0';
export const MENU = 'M4.5 7h15M4.5 12h15M4.5 17h15';
export const MOVE = 'M4.5 8h14M15 4.5 18.5 8 15 11.5M19.5 16h-14M9 12.5 5.5 16 9 19.5';
export const ONE_PLAYER = 'M12 4a3.7 3.7 0 1 0 .01 0M5 20q.5-5.5 7-5.5t7 5.5';
export const PASTE = 'M8.5 5.5h-3v15h13v-15h-3M8.5 3.5h7v4h-7z';
export const PAUSE = 'M8.5 5.5v13M15.5 5.5v13';
export const PENCIL = 'm4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5';
export const PLAY = 'M7.5 5v14L19 12z';
export const PLAYERS = 'M9 5a3.2 3.2 0 1 0 .01 0M3 19.5q.5-5 6-5t6 5M15.5 5.2a3.2 3.2 0 0 1 0 6M18 14.9q2.7 1.1 3 4.6';
export const PLUS = 'M12 5v14M5 12h14';
export const POWER = 'M12 3.5v8M7.3 6.7a7.5 7.5 0 1 0 9.4 0';
export const REDO = 'm15.5 5 4 4-4 4M19.5 9h-10a5 5 0 0 0 0 10H13';
export const RESTART = 'M5 13a7.2 7.2 0 1 0 1.5-5.2M5.5 3.8v4.7h4.7';
export const SHARE = 'M12 14.5V3.5M8.5 7 12 3.5 15.5 7M7.5 11h-2v9h13v-9h-2';
export const SHIELD = 'M12 3.5 5 6v6q0 5.5 7 8.5 7-3 7-8.5V6z';
export const SHIELD_CHECKED = `${SHIELD}M9 12l2.2 2.2L15 10`;
export const SLIDERS = 'M4 8h16M4 16h16M9 5v6M15 13v6';
export const SOUND_OFF = 'M3.5 9.5v5H7l4.5 4v-13L7 9.5zM16 9.5l5 5M21 9.5l-5 5';
export const SOUND_ON = 'M3.5 9.5v5H7l4.5 4v-13L7 9.5zM15.5 9.5q2 2.5 0 5M18.5 6.5q4.5 5.5 0 11';
export const SPIRAL = 'M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8 8 0 0 1-16 0q0-4.5 3.5-7.5';
export const STAR = 'm12 3 2.7 5.9 6.4.7-4.8 4.4 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L2.9 9.6l6.4-.7z';
export const SUN =
  'M12 8.5a3.5 3.5 0 1 0 .01 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4';
export const UNDO = 'm8.5 5-4 4 4 4M4.5 9h10a5 5 0 0 1 0 10H11';
export const UPLOAD = 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14';

/** A path with a small square at each of these cells of a 3×3 grid. The logo's thick stroke rounds their corners. */
const squaresAt = (cells: number[]): string =>
  cells.map((cell) => `M${(cell % 3) * 9} ${Math.floor(cell / 3) * 9}h3v3h-3z`).join('');

/** The five lights that one press changes. */
export function Logo(): ReactElement {
  return (
    <svg viewBox="-2.5 -2.5 26 26" aria-hidden className="size-6.5 stroke-accent stroke-5" strokeLinejoin="round">
      <path d={squaresAt([1, 3, 4, 5, 7])} />
      <path d={squaresAt([0, 2, 6, 8])} opacity={0.22} />
    </svg>
  );
}
