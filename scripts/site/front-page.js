import { readFileSync } from 'node:fs';
import path from 'node:path';
import compile from 'icu-minify/compile';
import { messagesIn } from '../languages/extract.js';
import { ROOT } from '../run.js';
import { bundle, insertBefore, rewrite } from './html.js';

/** The files whose messages the first-paint script words. It leaves all others, such as refusals, to the page. */
const WORDS_OF_THE_BOARD = [
  'app/(switches)/_board/view.ts',
  'lib/switches/describe.ts',
  'lib/shared/grid.ts',
  'lib/shared/messages.ts',
];

/**
 * Inlines the styles and the first-paint script in the front page, so that it can draw a game from its HTML alone.
 * @param {string} html
 * @param {string} folder
 * @param {string} basePath
 * @returns {string}
 */
export function speedUpFrontPage(html, folder, basePath) {
  return blockRenderingUntilDrawn(inlineStyles(inlineFirstPaint(html, basePath), folder, basePath));
}

/**
 * Makes the browser paint nothing until it has parsed `#drawn`, which comes just after the call that draws the game. A
 * slow phone would otherwise pause its parser to lay out the idle screen, which would flash before the game.
 * @param {string} html
 * @returns {string}
 */
function blockRenderingUntilDrawn(html) {
  return insertBefore(html, '</head>', '<link rel="expect" href="#drawn" blocking="render"/>');
}

/**
 * Adds the first-paint script. If the page's own component rendered it, Next would repeat it in the hydration data.
 *
 * The script goes in the head, so that it opens the game while the inlined styles after it are still arriving. The call
 * that draws the game goes before the hydration data, because the first frame does not need that data.
 * @param {string} html
 * @param {string} basePath
 * @returns {string}
 */
function inlineFirstPaint(html, basePath) {
  const script = `<script>${bundleFirstPaint(basePath)}</script>`;
  const draw = '<script>window.firstPaint?.draw()</script><template id="drawn"></template>';
  return insertBefore(
    rewrite(html, /<\/main>.*?(?=<script>)/s, (page) => page + draw),
    '</head>',
    script,
  );
}

/**
 * @param {string} basePath
 * @returns {string}
 */
function bundleFirstPaint(basePath) {
  const compiled = WORDS_OF_THE_BOARD.flatMap((file) => messagesIn(file, readFileSync(path.join(ROOT, file), 'utf8')))
    .map(({ source }) => [source, compile(source)])
    .filter(([source, message]) => message !== source);
  return bundle('app/(switches)/_play/first-paint.ts', basePath, { COMPILED_ENGLISH: Object.fromEntries(compiled) });
}

/**
 * Copies the CSS into the page, which saves a request. Each `<link>` is kept but disabled, because without it React
 * would fetch the file and style the page a second time.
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
