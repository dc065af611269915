import { type BaseGame, type Definition, lineageIdOf } from '@/lib/shared/definition';

/** Puts the base path that the site was built for in front of a path of the app, such as `/levels/`. */
export const sitePath = (path: string): string => `${process.env.BASE_PATH ?? ''}${path}`;

const withQuery = (path: string, query: string): string => (query ? `${path}?${query}` : path);

export const absoluteLink = (path: string, query: string): string => location.origin + sitePath(withQuery(path, query));

/**
 * The lineage id of the game that this tab was showing. It is kept in the history entry, so it survives a reload but is
 * not passed on with a copied link. Older builds stored it as `line`, and a history entry outlives an update, so that
 * name must stay.
 */
export const lineageIdInHistory = (): string | undefined => history.state?.line;

/** Replaces the history entry instead of adding one, so that Back leaves the page in one step. */
export function showInAddressBar(query: string, lineageId?: string): void {
  if (location.search.slice(1) === query && lineageId === lineageIdInHistory()) return;
  try {
    // Next's router treats the change as a navigation unless the fields that it keeps in the state are passed on.
    history.replaceState({ ...history.state, line: lineageId }, '', withQuery(location.pathname, query));
  } catch {
    // Safari throws after 100 changes in a few seconds. The address is then out of date until the next move.
  }
}

export function showGameInAddressBar<Game extends BaseGame>({ formatLink }: Definition<Game>, game: Game): void {
  showInAddressBar(formatLink(game.puzzle, game.beat), lineageIdOf(game.attempt));
}
