// Redraws the icons, the link preview and the manifest's screenshots in public/. They are committed, so a build needs
// no browser.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { ROOT } from './run.js';
import { serveSite } from './server.js';
import { chromiumOptions, ensureChromium } from './setup/chromium.js';
import { buildSite } from './site/build.js';

const PANEL = '#171230';
const DEFINITIONS = `<defs>
<radialGradient id="lit" cy=".42" r=".7"><stop stop-color="#efe7ff"/><stop offset=".7" stop-color="#b197fc"/><stop offset="1" stop-color="#9670f8"/></radialGradient>
<filter id="glow" x="-50%" y="-50%" width="200%" height="200%"><feDropShadow dx="0" dy="0" stdDeviation="1.1" flood-color="#8b5cf6"/></filter>
</defs>`;

/**
 * @param {string} rows as in a link
 * @param {{ margin: number, radius?: number, width?: number }} frame in tenths of a light
 * @returns {string}
 */
function boardPicture(rows, { margin, radius = 0, width }) {
  const grid = rows.split('-');
  const height = grid.length * 10 + 2 * margin;
  const left = ((width ?? height) - grid[0].length * 10) / 2;
  /** @type {(light: string) => string} */
  const lamps = (light) =>
    grid
      .flatMap((row, y) =>
        [...row].map((each, x) =>
          each === light
            ? `<rect x="${left + x * 10 + 0.6}" y="${margin + y * 10 + 0.6}" width="8.8" height="8.8" rx="2.2"/>`
            : '',
        ),
      )
      .join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width ?? height} ${height}">${DEFINITIONS}
<rect width="100%" height="100%" rx="${radius}" fill="${PANEL}"/>
<g fill="#2a2350">${lamps('0')}</g>
<g fill="url(#lit)" filter="url(#glow)">${lamps('1')}</g>
</svg>\n`;
}

const PRESS = '010-111-010';
const DIAMOND = '00100-01010-10101-01010-00100';
const icon = boardPicture(PRESS, { margin: 4.5, radius: 8 });
const preview = `<div style="display:flex;align-items:center;gap:40px;height:630px;padding:0 70px;background:${PANEL};font-family:Outfit">
<div style="width:520px;flex:none">${boardPicture(DIAMOND, { margin: 3 })}</div>
<div><div style="font-size:112px;font-weight:800;color:#b9a2ff">Switches</div>
<div style="font-size:44px;color:#f1eeff">Turn on every light in the fewest presses.</div></div></div>`;

/** @type {[file: string, html: string, width: number, height?: number][]} */
const BITMAPS = [
  ['icons/icon-192.png', icon, 192],
  ['icons/icon-512.png', icon, 512],
  // Launchers may crop this one to a circle of 80% of its width.
  ['icons/maskable-512.png', boardPicture(PRESS, { margin: 11 }), 512],
  ['icons/apple-touch-180.png', boardPicture(PRESS, { margin: 6 }), 180],
  ['pictures/preview.png', preview, 1200, 630],
];

writeFileSync(path.join(ROOT, 'public/icons/icon.svg'), icon);
writeFileSync(path.join(ROOT, 'app/(switches)/picture.svg'), boardPicture(DIAMOND, { margin: 5, width: 96 }));

await ensureChromium();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
const font = readFileSync(
  path.join(ROOT, 'node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2'),
  'base64',
);
const style = `@font-face{font-family:Outfit;font-weight:100 900;src:url(data:font/woff2;base64,${font})}body{margin:0}svg{display:block}`;
for (const [file, html, width, height = width] of BITMAPS) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<style>${style}</style>${html}`);
  await page.screenshot({ path: path.join(ROOT, 'public', file), omitBackground: true });
}

const site = await serveSite(await buildSite({ ifStale: true }));
const screenshots = JSON.parse(readFileSync(path.join(ROOT, 'app/screenshots.json'), 'utf8'));
for (const { file, link, width, height, scale } of screenshots) {
  const screen = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme: 'dark',
    serviceWorkers: 'block',
  });
  await screen.goto(site.url + link);
  await screen.getByRole('button', { name: 'Menu', disabled: false }).waitFor();
  await screen.waitForLoadState('networkidle');
  await screen.screenshot({ path: path.join(ROOT, 'public', file), quality: 80 });
}
await site.stop();
await browser.close();
