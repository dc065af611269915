import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { speedUpFrontPage } from './front-page.js';
import { bundle, insertBefore, integrityOf, mustFind, rewrite } from './html.js';
import { stateRequirements } from './requirements.js';
import { filesUnder } from './settings.js';

/**
 * Prepares Next's export for a static host. This must run before the worker records each file's revision.
 * @param {string} folder
 * @param {string} basePath
 * @returns {void}
 */
export function finishPages(folder, basePath) {
  // Pages link by plain anchors, so the client router's payloads are never asked for; nor are the 404 page's twins.
  for (const twin of ['404', '_not-found']) rmSync(path.join(folder, twin), { recursive: true, force: true });
  // Next leaves the 404 page without the typeface's preload, and an optional face that comes late is never used.
  const front = path.join(folder, 'index.html');
  const fontPreload = mustFind(readFileSync(front, 'utf8'), /<link rel="preload"[^>]* as="font"[^>]*>/);
  const theme = `<script>${bundle('app/first-theme.ts', basePath)}</script>`;
  for (const file of filesUnder(folder)) {
    if (/^(index|__next\..*)\.txt$/.test(path.basename(file))) rmSync(file);
    if (!file.endsWith('.html')) continue;
    const page = path.relative(folder, path.dirname(file));
    let html = insertBefore(readFileSync(file, 'utf8'), '</head>', theme);
    const isFront = file === front;
    html = addLoader(isFront ? speedUpFrontPage(html, folder, basePath) : html, basePath, !isFront);
    if (file === path.join(folder, '404.html')) html = insertBefore(html, '</head>', fontPreload);
    writeFileSync(file, addPolicy(stateRequirements(html), page === 'smashicon'));
  }
}

/**
 * Hands a page's scripts to `app/loader.ts`.
 * @param {string} html
 * @param {string} basePath
 * @param {boolean} preloads whether their download starts before the page has been painted
 * @returns {string}
 */
function addLoader(html, basePath, preloads) {
  /** @type {string[]} */
  const sources = [];
  let page = rewrite(html, /<script src="([^"]+)"(?: id="[^"]*")? async=""><\/script>/g, (_, source) => {
    sources.push(source);
    return '';
  });
  page = rewrite(page, /<link rel="preload" as="script"[^>]*>/g, () => '');
  const runtime = sources.find((source) => path.basename(source).startsWith('turbopack-'));
  if (!runtime) throw new Error("An exported page has no script that is Turbopack's runtime.");
  if (preloads) {
    const links = sources.map((source) => `<link rel="preload" as="script" fetchPriority="low" href="${source}"/>`);
    page = insertBefore(page, '</head>', links.join(''));
  }
  const SCRIPTS = { runtime, chunks: sources.filter((source) => source !== runtime) };
  return insertBefore(page, '</body>', `<script>${bundle('app/loader.ts', basePath, { SCRIPTS })}</script>`);
}

/**
 * @param {string} html
 * @param {boolean} callsGitHub
 * @returns {string}
 */
function addPolicy(html, callsGitHub) {
  const hashes = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)].map(
    ([, code]) => `'${integrityOf(code)}'`,
  );
  const policy = [
    `default-src 'self'`,
    `script-src 'self' ${[...new Set(hashes)].join(' ')}`,
    `style-src 'self' 'unsafe-inline'`,
    `img-src 'self' data:${callsGitHub ? ' https://avatars.githubusercontent.com' : ''}`,
    `connect-src 'self'${callsGitHub ? ' https://api.github.com' : ''}`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
  ].join('; ');
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}"/>`;
  return rewrite(html, '<meta charSet="utf-8"/>', (charset) => charset + tag);
}
