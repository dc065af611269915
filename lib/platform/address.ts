import { type BaseGame, type Definition, lineageIdOf } from '@/lib/shared/definition';

/** A path of the app, such as `/levels/`, under the base path that the site was built for. */
export const sitePath = (path: string): string => `${process.env.BASE_PATH ?? ''}${path}`;

const withQuery = (path: string, query: string): string => (query ? `${path}?${query}` : path);

export const absoluteLink = (path: string, query: string): string => location.origin + sitePath(withQuery(path, query));

/** Names the game that this tab was showing. Unlike a link, it outlasts only a reload. */
export const lineageIdInHistory = (): string | undefined => history.state?.line;

/** Replaces the entry, so that Back leaves the page. Passing on Next's own state keeps its router out of it. */
export function showInAddressBar(query: string, line?: string): void {
  if (location.search.slice(1) === query && line === lineageIdInHistory()) return;
  try {
    history.replaceState({ ...history.state, line }, '', withQuery(location.pathname, query));
  } catch {
    // Safari throws after 100 changes in a few seconds. The next change catches up.
  }
}

export function showGameInAddressBar<Game extends BaseGame>({ formatLink }: Definition<Game>, game: Game): void {
  showInAddressBar(formatLink(game.puzzle, game.beat), lineageIdOf(game.attempt));
}
