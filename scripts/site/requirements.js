import { rewrite } from './html.js';

// The style is inline, because a browser that is old enough to show this message may not understand the site's CSS.
const MESSAGE =
  '<p id="old-browser" role="alert" data-nosnippet style="margin:0;padding:1em;background:#fcc74d;color:#000">' +
  'These games need JavaScript, and Safari or iOS 16.4, Chrome 111, Firefox 128 or later.</p>';

// This script removes the message in a browser that is new enough. It is wrapped in a class's static block, because
// that is the framework's syntax that Safari supported last, so an older browser fails to parse it. The two CSS
// features that it tests are those that Tailwind needs. It finds the message by its id, because an extension can put
// elements of its own at the start of the body.
const CHECK =
  '(class{static{CSS.registerProperty&&CSS.supports("color:color-mix(in srgb,red,red)")&&' +
  'document.getElementById("old-browser").remove()}})';

/**
 * Starts a page with a message that names the browsers that it needs, and a script that removes the message in them.
 * @param {string} html
 * @returns {string}
 */
export function addBrowserCheck(html) {
  return rewrite(html, /<body[^>]*>/, (body) => `${body}${MESSAGE}<script>${CHECK}</script>`);
}
