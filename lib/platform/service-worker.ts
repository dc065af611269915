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
        // A cached response remembers the address that it came from, and some hosts redirect `index.html` to another.
        // A new response has no address, so the page keeps the one that the player opened.
        handlerWillRespond: async ({ response }) => new Response(response.body, response),
        // This happens when the cache has been cleared and the host now has another build, whose file fails the
        // integrity check. That file must not be cached as this build's, but the page can still use it.
        handlerDidError: async ({ event }) => ('request' in event ? fetch(event.request as Request) : undefined),
      },
    ],
  },
  clientsClaim: true,
});

// For a page that is not precached: add a trailing slash if that names one, else ask the host, else show the 404 page.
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

// A page sends REFILL on each visit. It fetches any files that are missing from the cache, and the page is told
// whether they are all there now. A failure waits for the next visit.
self.addEventListener('message', (event) => {
  if (event.data?.type !== 'REFILL') return;
  // Serwist caches what it fetches only during an install, so the message is passed to it as an install event.
  const install = { type: 'install', waitUntil: (work: Promise<unknown>) => Object(event).waitUntil(work) };
  const reply = (isComplete: boolean): void => event.source?.postMessage({ type: 'REFILLED', isComplete });
  serwist.handleInstall(install as never).then(
    () => reply(true),
    () => reply(false),
  );
});

serwist.addEventListeners();
