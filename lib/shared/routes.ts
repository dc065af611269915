import { tidy } from './query';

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

/** The route that a path means, whatever its case, its trailing punctuation or the base path before it. */
export function routeOf(path: string, routes: readonly string[]): string | undefined {
  const last = tidy(path.replace(/%[\da-f]{2}/gi, ' ').replace(/index\.html$/i, ''))
    .split('/')
    .at(-1);
  return routes.find((route) => route === `/${last}/`);
}
