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

/** Where the system's share sheet sends a message. */
export const SHARE_TARGET = { action: PAGES.games, params: { url: 'url', text: 'text', title: 'title' } };

export const routesOf = (games: readonly { path: string }[]): string[] => [
  ...games.map(({ path }) => path),
  ...Object.values(PAGES),
];
