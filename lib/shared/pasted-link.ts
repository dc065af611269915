// Finds the game that a pasted or shared message means.
import { accept, type Parsed, refuse } from './parsed';
import { decodeOnce, tidy } from './query';
import { PAGES, routeOf } from './routes';

/**
 * These pages read no query. So a link such as `/games/?level=2` cannot mean the page of games: it is the front page of
 * a copy of the site that is hosted in a folder called `games`.
 */
const PLAIN_PAGES: string[] = [PAGES.games, PAGES.levels, PAGES.daily, PAGES.free, PAGES.stats, PAGES.move];

/**
 * Strips what two addresses of the same page may differ in: the scheme, `www.`, `index.html`, case and the last slash.
 */
const normaliseAddress = (path: string): string =>
  tidy(path.replace(/index\.html$/i, '')).replace(/^(.*?\/\/)?(www\.)?/, '');

/** Gives the route and the query of an address, or undefined if it is not one of this app's. */
function readAddress(address: string, routes: readonly string[], home: string): string | undefined {
  const [path, ...rest] = address.split('#')[0].split('?');
  const query = rest.join('?');
  const named = path.includes('/') ? routeOf(path, routes) : undefined;
  const hasFrontPageQuery = /(^|[&;])((board|daily|level)(=|%3d)|home\b)/i.test(query);
  const isForAnotherPage = named !== undefined && !PLAIN_PAGES.includes(named);
  const isHome = normaliseAddress(path) === normaliseAddress(home);
  const isFront = isHome || (hasFrontPageQuery && !isForAnotherPage);
  const route = isFront ? '/' : named;
  return route && (query ? `${route}?${query}` : route);
}

/**
 * Like `readAddress`, but it also unwraps a link that mail, a search engine or a social site has put inside its own.
 */
function readWord(word: string, routes: readonly string[], home: string): string | undefined {
  const innerStart = word.slice(1).search(/https?(:|%(25)*3a)/i) + 1;
  if (innerStart === 0) return readAddress(word, routes, home);

  // The mail filter Proofpoint ends the inner link with `__;`.
  const [inner] = word.slice(innerStart).split('__;');
  const [firstParameter] = inner.split('&');
  // An escaped inner link ends at the next `&`. One whose query is not escaped has `&`s of its own, and runs to the
  // end.
  const isUnescaped = /\?.*=/.test(firstParameter);
  // The outer link may be ours, with another link in a tracker's parameter.
  const outer = isUnescaped ? word.slice(0, innerStart) : word;
  if (readAddress(outer, routes, home)) return readAddress(word, routes, home);
  return readWord(isUnescaped ? inner : decodeOnce(firstParameter), routes, home);
}

/** Ranks the links in a message. A real address beats words with a slash between them, and then a game beats a page. */
function likelihoodOf(word: string, link: string): number {
  const looksLikeAddress = /(:|%3a)(\/|%2f)|\.\w+\/|^\W*[/?]/i.test(word);
  return (looksLikeAddress ? 2 : 0) + (link.includes('?') ? 1 : 0);
}

/** Web servers take no longer address than about this. */
const MAX_LINK_LENGTH = 8000;

/**
 * Finds a link in pasted text, such as a whole shared message, and gives its route and query. A friend may play on
 * another copy of the site, so any host is accepted. The exception is a front page with no query, which could be any
 * site's. It is recognised only as `home`, the address of this copy.
 */
export function parsePastedLink(text: string, routes: readonly string[], home: string): Parsed<string> {
  if (text.length > 20_000) return refuse('That is too long to be a link.');
  const words = text.trim().split(/\s+|\]\(/);
  if (words[0] === '') return refuse('Paste a link first.');
  const [best] = words
    .flatMap((word) => {
      const link = word.length <= MAX_LINK_LENGTH && readWord(word, routes, home);
      return link ? [{ link, weight: likelihoodOf(word, link) }] : [];
    })
    .sort((a, b) => b.weight - a.weight);
  if (best) return accept(best.link);
  // Translators: Keep the two examples as they are.
  return refuse('That is not a link to one of these games. Such a link ends like “?board=ring” or “/simon/?seed=abc”.');
}
