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
    plugins: [
      {
        // Some hosts redirect `index.html`; either way a page must not take on the cached copy's address.
        handlerWillRespond: async ({ response }) => new Response(response.body, response),
        // The cache has been cleared and the host has another build. Its file is not stored, but the page may use it.
        handlerDidError: async ({ event }) => ('request' in event ? fetch(event.request as Request) : undefined),
      },
    ],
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

// Fetches only what is missing. Whatever fails is tried again on the next visit.
self.addEventListener('message', (event) => {
  if (event.data?.type !== 'REFILL') return;
  // Serwist stores what it fetches only for an event of this type.
  const install = { type: 'install', waitUntil: (work: Promise<unknown>) => Object(event).waitUntil(work) };
  serwist.handleInstall(install as never).catch(() => undefined);
});

serwist.addEventListeners();
