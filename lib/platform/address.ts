import { type Definition, lineOf, type Played } from '@/lib/shared/definition';

/** A path of the app, such as `/levels/`, under the base path that the site was built for. */
export const sitePath = (path: string): string => `${process.env.BASE_PATH ?? ''}${path}`;

const withQuery = (path: string, query: string): string => (query ? `${path}?${query}` : path);

export const absoluteLink = (path: string, query: string): string => location.origin + sitePath(withQuery(path, query));

/** Names the game that this tab was showing. Unlike a link, it outlasts only a reload. */
export const lineInAddressBar = (): string | undefined => history.state?.line;

/** Replaces the entry, so that Back leaves the page. Passing on Next's own state keeps its router out of it. */
export function showInAddressBar(query: string, line?: string): void {
  if (location.search.slice(1) === query && line === lineInAddressBar()) return;
  try {
    history.replaceState({ ...history.state, line }, '', withQuery(location.pathname, query));
  } catch {
    // Safari throws after 100 changes in a few seconds. The next change catches up.
  }
}

export function showGame<Game extends Played>({ formatLink }: Definition<Game>, game: Game): void {
  showInAddressBar(formatLink(game.puzzle, game.beat), lineOf(game.attempt));
}
