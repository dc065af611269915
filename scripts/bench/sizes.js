import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { precachedFiles } from '../site/worker.js';
import { onSlowPhone } from './phone.js';

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function sizes(bench) {
  /** @type {(file: string) => Buffer} */
  const read = (file) => readFileSync(path.join(bench.folder, file));
  /** @type {(what: string, contents: (Buffer | string)[]) => import('./phone.js').Row} */
  const row = (what, contents) => {
    const kilobytes = contents.reduce((total, content) => total + gzipSync(content).length, 0) / 1000;
    return { what, measured: `${kilobytes.toFixed(0)} kB` };
  };

  const { fetched, inline } = await onSlowPhone(bench, async (page) => {
    await page.goto('', { waitUntil: 'networkidle' });
    return page.evaluate(() => ({
      fetched: performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
      inline: [...document.scripts]
        .map(({ text }) => text)
        .filter((text) => !text.startsWith('self.__next_f'))
        .join('\n'),
    }));
  });
  const scripts = [...new Set(fetched)].filter((file) => file.endsWith('.js')).map(read);
  const urls = (await precachedFiles(bench.folder, '')).map(({ url }) => url);
  return [
    row('Script that `/` needs, gzip', [...scripts, inline]),
    row('Everything precached, and the worker, gzip', [...urls.map(read), read('sw.js')]),
    row('Of that, the catalogues of all languages', urls.filter((url) => url.startsWith('/languages/')).map(read)),
  ];
}
