import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { fail } from './run.js';
import { buildSite } from './site/build.js';

const PARTS = ['link', 'presses', 'hints', 'sizes', 'statistics', 'smashicon', 'audits'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' }, slowdown: { type: 'string', default: '4' } },
});
const unknown = positionals.find((part) => !PARTS.includes(part));
if (unknown) fail(`No part of the benchmark is called "${unknown}". Try ${PARTS.join(', ')}.`);
for (const [name, value] of Object.entries(values)) {
  if (!/^[1-9]\d*$/.test(value)) fail(`--${name} takes a whole number of 1 or more, not "${value}".`);
}

const folder = await buildSite({ ifStale: true, env: { BASE_PATH: '' } });
// Imported late, because they need the packages.
const { chromium } = await import('@playwright/test');
const { chromiumOptions, ensureChromium } = await import('./setup/chromium.js');
const { serveSite } = await import('./server.js');

await ensureChromium();
const site = await serveSite(folder);
const browser = await chromium.launch(chromiumOptions());
/** @type {import('./bench/phone.js').Bench} */
const bench = { browser, url: site.url, folder, runs: Number(values.runs), slowdown: Number(values.slowdown) };

console.log(
  `\nChromium ${browser.version()} on ${availableParallelism()} cores of ${cpus()[0].model}; slowed ${bench.slowdown}×; medians of ${bench.runs}.\n`,
);
console.log('| What | Measured | Target | Met |\n| --- | --- | --- | --- |');
for (const part of positionals.length > 0 ? positionals : PARTS) {
  /** @type {import('./bench/phone.js').Row[]} */
  const rows = await (await import(`./bench/${part}.js`))[part](bench);
  for (const { what, measured, target, met } of rows)
    console.log(`| ${what} | ${measured} | ${target} | ${met ? 'yes' : '**no**'} |`);
}
await browser.close();
await site.stop();
