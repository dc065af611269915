import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { speedUpFrontPage } from './front-page.js';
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
  const fontPreload = /<link rel="preload"[^>]* as="font"[^>]*>/.exec(
    readFileSync(path.join(folder, 'index.html'), 'utf8'),
  );
  for (const file of filesUnder(folder)) {
    if (/^(index|__next\..*)\.txt$/.test(path.basename(file))) rmSync(file);
    if (!file.endsWith('.html')) continue;
    const page = path.relative(folder, path.dirname(file));
    let html = readFileSync(file, 'utf8');
    if (file === path.join(folder, 'index.html')) html = speedUpFrontPage(html, folder, basePath);
    if (file === path.join(folder, '404.html')) html = html.replace('</head>', `${fontPreload ?? ''}</head>`);
    writeFileSync(file, addPolicy(html, page === 'smashicon'));
  }
}

/**
 * @param {string} html
 * @param {boolean} callsGitHub
 * @returns {string}
 */
function addPolicy(html, callsGitHub) {
  const hashes = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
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
  const charset = '<meta charSet="utf-8"/>';
  if (!html.includes(charset)) throw new Error('A page has no charset tag to put its Content-Security-Policy after.');
  return html.replace(charset, `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}"/>`);
}
