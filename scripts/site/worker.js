import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { getManifest } from '@serwist/build';
import { bundle, integrityOf } from './html.js';

/**
 * Lists the files that the service worker keeps for offline play. Each has an integrity hash, so that the worker
 * refuses a stale copy from the host instead of storing it.
 * @param {string} folder
 * @param {string} basePath
 * @returns {Promise<{ url: string, revision?: string | null, integrity: string }[]>}
 */
export async function precachedFiles(folder, basePath) {
  const home = readFileSync(path.join(folder, 'index.html'), 'utf8');
  const polyfills = [...home.matchAll(/<script src="([^"]+)" noModule/g)].map(([, src]) =>
    src.slice(basePath.length + 1),
  );
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**/*'],
    // These are not needed offline. Besides the worker and the build's stamp, they are files that only link previews,
    // installers and browsers too old for a worker ask for.
    globIgnores: ['sw.js', 'build.json', 'pictures/*', 'icons/*.png', ...polyfills],
    // These files have a hash in their names, so the worker can safely reuse the copy that the page has just
    // downloaded.
    dontCacheBustURLsMatching: /_next\/static\/(chunks|media)\//,
    modifyURLPrefix: { '': `${basePath}/` },
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));

  return manifestEntries
    .map(({ url, revision }) => ({
      url,
      revision,
      integrity: integrityOf(readFileSync(path.join(folder, url.slice(basePath.length)))),
    }))
    .sort((a, b) => a.url.localeCompare(b.url, 'en'));
}

/**
 * @param {string} folder
 * @param {string} basePath
 * @returns {Promise<void>}
 */
export async function writeWorker(folder, basePath) {
  const constants = { PRECACHED_FILES: await precachedFiles(folder, basePath) };
  writeFileSync(path.join(folder, 'sw.js'), bundle('lib/platform/service-worker.ts', basePath, constants));
}
