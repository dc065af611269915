import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../run.js';

/**
 * Lets `/` draw a linked board from its HTML alone.
 * @param {string} html
 * @param {string} folder
 * @param {string} basePath
 * @returns {string}
 */
export function speedUpFrontPage(html, folder, basePath) {
  return holdFirstFrame(deferFramework(inlineFirstPaint(inlineStyles(html, folder, basePath))));
}

/**
 * A slow phone would otherwise pause its parser to lay out and flash the idle screen, before a linked board is drawn.
 * @param {string} html
 * @returns {string}
 */
function holdFirstFrame(html) {
  return html
    .replace('</head>', '<link rel="expect" href="#parsed" blocking="render"/></head>')
    .replace('</body>', '<template id="parsed"></template></body>');
}

/**
 * Added here and not by the page, since Next would repeat it in the page's data.
 * @param {string} html
 * @returns {string}
 */
function inlineFirstPaint(html) {
  const entryPoints = [path.join(ROOT, 'app/(switches)/_play/first-paint.ts')];
  const [{ text }] = buildSync({ entryPoints, bundle: true, minify: true, write: false, target: 'es2021' }).outputFiles;
  const at = html.indexOf('<script>');
  if (at < html.indexOf('</main>')) throw new Error('The front page has no place for its first-paint script.');
  return `${html.slice(0, at)}<script>${text}</script>${html.slice(at)}`;
}

/**
 * Saves a linked board the round trip for its style sheet.
 * @param {string} html
 * @param {string} folder
 * @param {string} basePath
 * @returns {string}
 */
function inlineStyles(html, folder, basePath) {
  return html.replace(/<link rel="stylesheet" href="([^"]+)"[^>]*>/g, (_, href) => {
    const css = readFileSync(path.join(folder, href.slice(basePath.length)), 'utf8');
    return `<style>${css.replaceAll('url(../', `url(${path.posix.join(href, '../..')}/`)}</style>`;
  });
}

/**
 * Starts the framework's download once a linked board has been painted, or at once if there is none. On a slow phone
 * its requests would otherwise hold that first frame back.
 * @param {string} html
 * @returns {string}
 */
function deferFramework(html) {
  const scripts = /<script src="([^"]+)"(?: id="[^"]*")? async=""><\/script>/g;
  const sources = [...html.matchAll(scripts)].map(([, src]) => src);
  if (sources.length === 0) throw new Error('The front page has no framework scripts to defer.');
  const loader =
    `{const load=()=>{for(const src of ${JSON.stringify(sources)})` +
    `document.head.append(Object.assign(document.createElement("script"),{src}))};` +
    `window.firstPaint&&!document.hidden?requestAnimationFrame(()=>setTimeout(load)):load()}`;
  return html
    .replace(scripts, '')
    .replace(/<link rel="preload" as="script"[^>]*>/g, '')
    .replace('</body>', `<script>${loader}</script></body>`);
}
