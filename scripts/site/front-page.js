import { readFileSync } from 'node:fs';
import path from 'node:path';
import { bundle, insertBefore, rewrite } from './html.js';

/**
 * Lets `/` draw a linked or saved game from its HTML alone.
 * @param {string} html
 * @param {string} folder
 * @param {string} basePath
 * @returns {string}
 */
export function speedUpFrontPage(html, folder, basePath) {
  return holdFirstFrame(inlineStyles(inlineFirstPaint(html, basePath), folder, basePath));
}

/**
 * A slow phone would otherwise pause its parser to lay out and flash the idle screen, before the game is drawn.
 * @param {string} html
 * @returns {string}
 */
function holdFirstFrame(html) {
  return insertBefore(html, '</head>', '<link rel="expect" href="#drawn" blocking="render"/>');
}

/**
 * Added here and not by the page, since Next would repeat it in the page's data. It opens the game while the styles are
 * still on their way, and draws it ahead of that data, which the first frame has no need of.
 * @param {string} html
 * @param {string} basePath
 * @returns {string}
 */
function inlineFirstPaint(html, basePath) {
  const script = `<script>${bundle('app/(switches)/_play/first-paint.ts', basePath)}</script>`;
  const draw = '<script>window.firstPaint?.draw()</script><template id="drawn"></template>';
  return insertBefore(
    rewrite(html, /<\/main>.*?(?=<script>)/s, (page) => page + draw),
    '</head>',
    script,
  );
}

/**
 * Saves the round trip for the style sheet. Its link stays, disabled, or React would fetch it and style the page again.
 * @param {string} html
 * @param {string} folder
 * @param {string} basePath
 * @returns {string}
 */
function inlineStyles(html, folder, basePath) {
  let styles = '';
  const page = rewrite(html, /<link rel="stylesheet" href="([^"]+)"([^>]*)>/g, (_, href, rest) => {
    const css = readFileSync(path.join(folder, href.slice(basePath.length)), 'utf8');
    styles += `<style>${css.replaceAll('url(../', `url(${path.posix.join(href, '../..')}/`)}</style>`;
    return `<link rel="stylesheet" disabled href="${href}"${rest}>`;
  });
  return insertBefore(page, '</head>', styles);
}
