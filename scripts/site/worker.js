import { readFileSync } from 'node:fs';
import path from 'node:path';
import { getManifest } from '@serwist/build';
import { build } from 'esbuild';
import { ROOT } from '../run.js';

/**
 * The files that the service worker keeps for offline play.
 * @param {string} folder
 * @param {string} basePath
 * @returns {Promise<{ url: string, revision?: string | null }[]>}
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
    globIgnores: ['sw.js', 'build.json', 'pictures/preview.png', 'icons/*-512.png', ...polyfills],
    // Their names hold their hashes, so the copy that the page has just downloaded will do.
    dontCacheBustURLsMatching: /_next\/static\/(chunks|media)\//,
    modifyURLPrefix: { '': `${basePath}/` },
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));

  return manifestEntries
    .map(({ url, revision }) => ({ url, revision }))
    .sort((a, b) => a.url.localeCompare(b.url, 'en'));
}

/**
 * @param {string} folder
 * @param {string} basePath
 * @returns {Promise<void>}
 */
export async function writeWorker(folder, basePath) {
  await build({
    entryPoints: [path.join(ROOT, 'lib/platform/service-worker.ts')],
    outfile: path.join(folder, 'sw.js'),
    bundle: true,
    minify: true,
    define: {
      PRECACHED_FILES: JSON.stringify(await precachedFiles(folder, basePath)),
      'process.env.BASE_PATH': JSON.stringify(basePath),
      'process.env.NODE_ENV': '"production"',
    },
  });
}
