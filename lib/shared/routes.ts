export const PAGES = {
  daily: '/daily/',
  levels: '/levels/',
  ladder: '/ladder/',
  free: '/free/',
  learn: '/learn/',
  editor: '/editor/',
  stats: '/stats/',
  games: '/games/',
  move: '/move/',
} as const;

/** The idle screen, even when `/` would resume a game. */
export const HOME = '/?home';

export const TODAYS_PUZZLE = '/?daily=today';

export const routesOf = (games: readonly { path: string }[]): string[] => [
  ...games.map(({ path }) => path),
  ...Object.values(PAGES),
];
