import { type PrecacheEntry, Serwist } from 'serwist';
import { sitePath } from './address';

/** Filled in by `scripts/site/worker.js`. */
declare const PRECACHED_FILES: PrecacheEntry[];

// Without `skipWaiting`, a new build waits for a page to send SKIP_WAITING between games.
const serwist = new Serwist({
  precacheEntries: PRECACHED_FILES,
  precacheOptions: {
    // A link's query is read by the page, so every query gets the same file.
    ignoreURLParametersMatching: [/.*/],
    // Some hosts redirect `index.html`; either way a page must not take on the cached copy's address.
    plugins: [{ handlerWillRespond: async ({ response }) => new Response(response.body, response) }],
  },
  clientsClaim: true,
});

serwist.registerCapture(
  ({ request }) => request.mode === 'navigate',
  async ({ request, url }) => {
    if (await serwist.matchPrecache(`${url.pathname}/index.html`)) {
      return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    }
    return fetch(request).catch(async () => {
      const page = await serwist.matchPrecache(sitePath('/404.html'));
      return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
    });
  },
);

serwist.addEventListeners();
