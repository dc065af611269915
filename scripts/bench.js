import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { fail } from './run.js';
import { buildSite } from './site/build.js';

const PARTS = ['link', 'launch', 'presses', 'hints', 'solver', 'sizes', 'statistics', 'history', 'smashicon', 'audits'];
/** Named `switches`, these run without the other games. */
const SWITCHES_PARTS = PARTS.slice(0, 6);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' }, slowdown: { type: 'string', default: '4' } },
});
const names = ['switches', ...PARTS];
const unknown = positionals.find((part) => !names.includes(part));
if (unknown) fail(`No part of the benchmark is called "${unknown}". Try ${names.join(', ')}.`);
for (const [name, value] of Object.entries(values)) {
  if (!/^[1-9]\d*$/.test(value)) fail(`--${name} takes a whole number of 1 or more, not "${value}".`);
}
const asked = positionals.length > 0 ? positionals : PARTS;

const folder = await buildSite({ ifStale: true, env: { BASE_PATH: '' } });
// Imported late, because they need the packages.
const { chromium } = await import('@playwright/test');
const { chromiumOptions, ensureChromium } = await import('./setup/chromium.js');
const { serveFloor } = await import('./bench/floor.js');
const { serveSite } = await import('./server.js');

await ensureChromium();
const [site, floor] = [await serveSite(folder), await serveFloor()];
const browser = await chromium.launch(chromiumOptions());
/** @type {import('./bench/phone.js').Bench} */
const bench = {
  browser,
  url: site.url,
  floorUrl: `${floor.url}/`,
  folder,
  runs: Number(values.runs),
  slowdown: Number(values.slowdown),
  otherGames: asked.includes('presses'),
};

console.log(
  `\nChromium ${browser.version()} on ${availableParallelism()} cores of ${cpus()[0].model}; slowed ${bench.slowdown}×; medians of ${bench.runs}.\n`,
);
console.log('| What | Measured | Floor | Ratio |\n| --- | --- | --- | --- |');
for (const part of new Set(asked.flatMap((name) => (name === 'switches' ? SWITCHES_PARTS : name)))) {
  /** @type {import('./bench/phone.js').Row[]} */
  const rows = await (await import(`./bench/${part}.js`))[part](bench);
  for (const { what, measured, floor = '', ratio } of rows) {
    const shownRatio = ratio === undefined ? '' : `${ratio.toFixed(2)}×`;
    console.log(`| ${what} | ${measured} | ${floor} | ${shownRatio} |`);
  }
}
await browser.close();
await Promise.all([site.stop(), floor.stop()]);
console.log(`\nThis took ${(performance.now() / 60_000).toFixed(1)} minutes.`);
