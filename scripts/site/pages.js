import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { speedUpFrontPage } from './front-page.js';
import { bundle, insertBefore, integrityOf, mustFind, rewrite } from './html.js';
import { addBrowserCheck } from './requirements.js';
import { filesUnder } from './settings.js';

/**
 * Prepares Next's export for a static host. This must run before `writeWorker`, which records a hash of each file.
 * @param {string} folder
 * @param {string} basePath
 * @returns {void}
 */
export function finishPages(folder, basePath) {
  // Next also exports the 404 page into these two folders, but a host only ever serves `404.html`.
  for (const duplicate of ['404', '_not-found']) rmSync(path.join(folder, duplicate), { recursive: true, force: true });
  // Next leaves the font's preload out of the 404 page, so it is copied from the front page. Without it the font would
  // arrive late, and a font with `display: optional` is then not used at all.
  const front = path.join(folder, 'index.html');
  const fontPreload = mustFind(readFileSync(front, 'utf8'), /<link rel="preload"[^>]* as="font"[^>]*>/);
  const headScript = `<script>${bundle('app/head-script.ts', basePath)}</script>`;
  for (const file of filesUnder(folder)) {
    // These files are for Next's client router. Pages link by plain anchors, so they are never requested.
    if (/^(index|__next\..*)\.txt$/.test(path.basename(file))) rmSync(file);
    if (!file.endsWith('.html')) continue;
    const page = path.relative(folder, path.dirname(file));
    let html = insertBefore(readFileSync(file, 'utf8'), '</head>', headScript);
    const isFront = file === front;
    if (isFront) html = speedUpFrontPage(html, folder, basePath);
    html = addLoader(html, basePath, !isFront);
    if (file === path.join(folder, '404.html')) html = insertBefore(html, '</head>', fontPreload);
    writeFileSync(file, addContentSecurityPolicy(addBrowserCheck(html), page === 'smashicon'));
  }
}

/**
 * Replaces a page's script tags with an inline copy of `app/loader.ts`, which loads the same scripts with retries.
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
 * The policy allows each inline script by its hash, so this must run after all of them have been added.
 * @param {string} html
 * @param {boolean} callsGitHub
 * @returns {string}
 */
function addContentSecurityPolicy(html, callsGitHub) {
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
