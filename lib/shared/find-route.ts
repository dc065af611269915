import { tidy } from './query';

/** The route that a path means, whatever its case, its trailing punctuation or the base path before it. */
export function routeOf(path: string, routes: readonly string[]): string | undefined {
  const last = tidy(path.replace(/%[\da-f]{2}/gi, ' ').replace(/index\.html$/i, ''))
    .split('/')
    .at(-1);
  return routes.find((route) => route === `/${last}/`);
}
