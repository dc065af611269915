import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { getManifest } from '@serwist/build';
import { bundle, integrityOf } from './html.js';

/**
 * The files that the service worker keeps for offline play. Their integrity keeps a host's stale copy from being stored.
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
    // Only link previews, installers and browsers too old for a worker ask for these.
    globIgnores: ['sw.js', 'build.json', 'pictures/*', 'icons/*.png', ...polyfills],
    // Their names hold their hashes, so the copy that the page has just downloaded will do.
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
