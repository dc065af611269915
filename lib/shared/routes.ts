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

/** Opens home, even when a bare `/` would resume a game. */
export const HOME = '/?home';

/** The links that open today's two dailies, on whatever day they are followed. */
export const TODAYS_PUZZLES = { twist: '/?daily=twist', classic: '/?daily=today' };

/** The page and the parameters that a message arrives in, when another app shares one with the installed app. */
export const SHARE_TARGET = { action: PAGES.games, params: { url: 'url', text: 'text', title: 'title' } };

export const routesOf = (games: readonly { path: string }[]): string[] => [
  ...games.map(({ path }) => path),
  ...Object.values(PAGES),
];

/** The route that a path means, whatever its case, its trailing punctuation or the base path before it. */
export function routeOf(path: string, routes: readonly string[]): string | undefined {
  // No route has a percent escape in it, so one can only be punctuation at the end, which `tidy` strips as a space.
  const plainPath = tidy(path.replace(/%[\da-f]{2}/gi, ' ').replace(/index\.html$/i, ''));
  const last = plainPath.split('/').at(-1);
  return routes.find((route) => route === `/${last}/`);
}
