import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, run } from '../run.js';
import { ensurePackages } from '../setup/packages.js';
import { buildSettings } from './settings.js';

/**
 * Builds the static site. With `ifStale`, the build is skipped if the folder already holds one of the same source.
 * @param {{ ifStale?: boolean, env?: Record<string, string> }} [options]
 * @returns {Promise<string>} the folder that holds the site
 */
export async function buildSite({ ifStale = false, env = {} } = {}) {
  await ensurePackages();
  const { id, basePath, outDir } = buildSettings({ ...process.env, ...env });
  const folder = path.resolve(ROOT, outDir);
  const stamp = path.join(folder, 'build.json');
  const description = JSON.stringify({ id, basePath });
  if (ifStale && existsSync(stamp) && readFileSync(stamp, 'utf8') === description) return folder;

  await run('next', ['build'], { env });
  // These are imported here and not at the top, because they need packages that may only just have been installed.
  const { finishPages } = await import('./pages.js');
  const { writeWorker } = await import('./worker.js');
  finishPages(folder, basePath);
  await writeWorker(folder, basePath);
  // The stamp is written last, so that an interrupted build counts as stale.
  writeFileSync(stamp, description);
  return folder;
}
