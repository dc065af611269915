import { rewrite } from './html.js';

// Styled in place, since a browser that shows it may not read the style sheet either.
const MESSAGE =
  '<p role="alert" data-nosnippet style="margin:0;padding:1em;background:#fcc74d;color:#000">' +
  'These games need JavaScript, and Safari or iOS 16.4, Chrome 111, Firefox 128 or later.</p>';

// A static block is the syntax in the framework that Safari lacked longest. The other two are what Tailwind needs.
const CHECK =
  '(class{static{CSS.registerProperty&&CSS.supports("color:color-mix(in srgb,red,red)")&&' +
  'document.body.firstChild.remove()}})';

/**
 * Starts a page with what it needs, and a script that takes those words away again in any browser that has it.
 * @param {string} html
 * @returns {string}
 */
export function stateRequirements(html) {
  return rewrite(html, /<body[^>]*>/, (body) => `${body}${MESSAGE}<script>${CHECK}</script>`);
}
