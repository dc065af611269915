// Finds the game that a pasted or shared message means.
import { accept, type Parsed, refuse } from './parsed';
import { decodeOnce, tidy } from './query';
import { PAGES, routeOf } from './routes';

/** These read no query, so one with a puzzle in its query is the name of the folder that a copy is hosted in. */
const PLAIN_PAGES: string[] = [PAGES.games, PAGES.levels, PAGES.daily, PAGES.free, PAGES.stats, PAGES.move];

const normaliseAddress = (path: string): string =>
  tidy(path.replace(/index\.html$/i, '')).replace(/^(.*?\/\/)?(www\.)?/, '');

function readAddress(address: string, routes: readonly string[], home: string): string | undefined {
  const [path, ...rest] = address.split('#')[0].split('?');
  const query = rest.join('?');
  const named = path.includes('/') ? routeOf(path, routes) : undefined;
  const asksForFront = /(^|[&;])((board|daily|level)(=|%3d)|home\b)/i.test(query);
  const isFront =
    normaliseAddress(path) === normaliseAddress(home) || (asksForFront && (!named || PLAIN_PAGES.includes(named)));
  const route = isFront ? '/' : named;
  return route && (query ? `${route}?${query}` : route);
}

/** Mail, search engines and social sites pass a link on inside one of their own. */
function readWord(word: string, routes: readonly string[], home: string): string | undefined {
  const start = word.slice(1).search(/https?(:|%(25)*3a)/i) + 1;
  if (start === 0) return readAddress(word, routes, home);
  // Proofpoint closes a link with `__;`.
  const rest = word.slice(start).split('__;')[0];
  const [value] = rest.split('&');
  // A query that has not been escaped runs on to the end.
  const isBare = /\?.*=/.test(value);
  const isOurs = readAddress(isBare ? word.slice(0, start) : word, routes, home);
  return isOurs ? readAddress(word, routes, home) : readWord(isBare ? rest : decodeOnce(value), routes, home);
}

/** A real address counts for more than words with a slash between them, and a game for more than a page. */
const likelihoodOf = (word: string, link: string): number =>
  (/(:|%3a)(\/|%2f)|\.\w+\/|^\W*[/?]/i.test(word) ? 2 : 0) + (link.includes('?') ? 1 : 0);

/**
 * Finds a link in pasted text, such as a whole shared message, and gives its route and query. The host matters only
 * for a bare `home`, this copy's own address: a friend may play on another copy of the site.
 */
export function parsePastedLink(text: string, routes: readonly string[], home: string): Parsed<string> {
  if (text.length > 20_000) return refuse('That is too long to be a link.');
  const words = text.trim().split(/\s+|\]\(/);
  if (words[0] === '') return refuse('Paste a link first.');
  const [best] = words
    .flatMap((word) => {
      const link = word.length <= 2000 && readWord(word, routes, home);
      return link ? [{ link, weight: likelihoodOf(word, link) }] : [];
    })
    .sort((a, b) => b.weight - a.weight);
  return best
    ? accept(best.link)
    : refuse('That is not a link to one of these games. Such a link ends like “?board=ring” or “/simon/?seed=abc”.');
}
