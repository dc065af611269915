import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../run.js';

const SOURCE_FOLDERS = [
  'app',
  'components',
  'machines',
  'lib',
  'languages',
  'public',
  'scripts/site',
  'scripts/languages',
];
const SOURCE_FILES = [
  'package-lock.json',
  'next.config.js',
  'postcss.config.js',
  'tailwind.config.ts',
  'tsconfig.json',
];

/** @typedef {{ basePath: string, siteUrl: string, outDir: string, id: string }} BuildSettings */

/**
 * The build's id is a hash of the source and the settings. If it were random, installed apps would take every rebuild
 * for an update.
 * @param {Record<string, string | undefined>} [env]
 * @returns {BuildSettings}
 */
export function buildSettings(env = process.env) {
  const basePath = `/${env.BASE_PATH ?? ''}`.replace(/\/+/g, '/').replace(/\/$/, '');
  const siteUrl = (env.SITE_URL ?? '').replace(/\/$/, '');
  const hash = createHash('sha256').update(JSON.stringify([basePath, siteUrl, env.BUILD_LABEL]));
  for (const file of [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap((folder) => filesUnder(path.join(ROOT, folder)))]) {
    const full = path.resolve(ROOT, file);
    hash.update(path.relative(ROOT, full)).update(readFileSync(full));
  }
  return { basePath, siteUrl, outDir: env.OUT_DIR ?? 'out', id: hash.digest('hex').slice(0, 10) };
}

/**
 * @param {string} folder
 * @returns {string[]} full paths, sorted
 */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => path.join(folder, file))
    .filter((file) => statSync(file).isFile())
    .sort();
}
