import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import compression from 'compression';
import sirv from 'sirv';

/** @typedef {import('node:http').RequestListener} Handler */
/** @typedef {{ url: string, port: number, stop: () => Promise<void> }} RunningServer */

/**
 * Answers as a static host does: gzip, a redirect to each folder's trailing slash, and the site's own 404 page.
 * @param {string} folder
 * @param {string} basePath
 * @returns {Handler}
 */
export function staticHost(folder, basePath) {
  const compress = /** @type {(...args: [...Parameters<Handler>, () => void]) => void} */ (compression());
  // `dev` reads the folder afresh for each request, so that a rebuild needs no restart.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, pathname) {
      if (pathname.startsWith('/_next/static/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });

  return (request, response) => {
    const [, pathname, query] = /^([^?]*)(.*)$/s.exec(request.url ?? '/') ?? [];
    /** @type {(to: string) => void} */
    const redirect = (to) => void response.writeHead(302, { Location: to + query }).end();
    /** @type {() => void} */
    const notFound = () => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(readFileSync(path.join(folder, '404.html')));
    };
    if (basePath && pathname === '/') return redirect(`${basePath}/`);
    if (/^(\/[\w-]+)+$/.test(pathname)) return redirect(`${pathname}/`);
    if (!pathname.startsWith(`${basePath}/`)) return notFound();
    request.url = pathname.slice(basePath.length);
    compress(request, response, () => files(request, response, notFound));
  };
}

/**
 * @param {Handler} handler
 * @param {{ port?: number, host?: string }} [address] a free port on loopback by default
 * @returns {Promise<RunningServer>}
 */
export async function listen(handler, { port = 0, host = '127.0.0.1' } = {}) {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}`,
    port: bound,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * Serves an exported site under the base path that it was built for. The `url` includes that path.
 * @param {string} folder
 * @param {{ port?: number, host?: string }} [address]
 * @returns {Promise<RunningServer>}
 */
export async function serveSite(folder, address) {
  const { basePath } = JSON.parse(readFileSync(path.join(folder, 'build.json'), 'utf8'));
  const server = await listen(staticHost(folder, basePath), address);
  return { ...server, url: `${server.url}${basePath}/` };
}
