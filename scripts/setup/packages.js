import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, run } from '../run.js';

/**
 * Installs the locked packages, unless each is there already in its locked version.
 * @returns {Promise<void>}
 */
export async function ensurePackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync(path.join(ROOT, 'package-lock.json'), 'utf8')).packages;
  const complete = Object.entries(locked).every(([folder, { version, optional }]) => {
    if (!folder || optional) return true;
    const manifest = path.join(ROOT, folder, 'package.json');
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
  if (complete) return;
  console.log('Installing packages…');
  // No package needs its install script, and Cypress's would download a browser that players never use.
  // The other flags undo settings inherited from an outer `npm install --global` or `npm pack --dry-run`.
  await run('npm', [
    'ci',
    '--ignore-scripts',
    '--include=dev',
    '--no-global',
    '--no-dry-run',
    '--no-audit',
    '--no-fund',
  ]);
}
