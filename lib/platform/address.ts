/** A path of the app, such as `/levels/`, under the base path that the site was built for. */
export const sitePath = (path: string): string => `${process.env.BASE_PATH ?? ''}${path}`;

const withQuery = (path: string, query: string): string => (query ? `${path}?${query}` : path);

export const absoluteLink = (path: string, query: string): string => location.origin + sitePath(withQuery(path, query));

/** Replaces the entry, so that Back leaves the page. Passing on Next's own state keeps its router out of it. */
export function showInAddressBar(query: string): void {
  if (location.search.slice(1) === query) return;
  try {
    history.replaceState(history.state, '', withQuery(location.pathname, query));
  } catch {
    // Safari throws after 100 changes in a few seconds. The next change catches up.
  }
}
