// Finds the page that a mistyped address or a pasted message means.
import { accept, type Parsed, refuse } from './parsed';
import { tidy } from './query';

/** The route that a path means, whatever its case, its trailing punctuation or the base path before it. */
export function routeOf(path: string, routes: readonly string[]): string | undefined {
  const last = tidy(path.replace(/%[\da-f]{2}/gi, ' ').replace(/index\.html$/i, ''))
    .split('/')
    .at(-1);
  return routes.find((route) => route === `/${last}/`);
}

/**
 * Finds a link in pasted text, such as a whole shared message, and gives its route and query.
 * The host does not matter: a friend may play on another copy of the site.
 */
export function parsePastedLink(text: string, routes: readonly string[]): Parsed<string> {
  if (text.length > 20_000) return refuse('That is too long to be a link.');
  const words = text.trim().split(/\s+|\]\(/);
  if (words[0] === '') return refuse('Paste a link first.');
  for (const word of words.filter(({ length }) => length <= 2000)) {
    const [path, ...rest] = word.split('#')[0].split('?');
    const query = rest.join('?');
    const route = path.includes('/') ? routeOf(path, routes) : undefined;
    if (route) return accept(query ? `${route}?${query}` : route);
    if (/(^|[&;])(board|daily|level)(=|%3d)/i.test(query)) return accept(`/?${query}`);
  }
  return refuse('That is not a link to one of these games. Such a link ends like “?board=ring” or “/simon/?seed=abc”.');
}
