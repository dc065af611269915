import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram, run } from '../run.js';
import { ensureSystemPackages, hasApt } from './system.js';

/** @returns {string | undefined} */
function findChromium() {
  const downloaded = chromium.executablePath();
  return (
    process.env.CHROME_PATH ??
    findProgram('google-chrome', 'chromium', 'chromium-browser') ??
    (existsSync(downloaded) ? downloaded : undefined)
  );
}

/** @returns {Promise<void>} */
export async function ensureChromium() {
  if (findChromium()) return;
  if (hasApt()) await ensureSystemPackages(['chromium']);
  else await run('playwright', ['install', 'chromium']);
}

/**
 * Without these fonts, a bare Linux draws Arabic and East Asian text as boxes, and the tests would measure the boxes.
 * @returns {Promise<void>}
 */
export async function ensureFonts() {
  if (hasApt()) await ensureSystemPackages(['fonts-noto-core', 'fonts-noto-cjk']);
}

/** @returns {{ executablePath: string | undefined, args: string[] }} */
export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    // No name resolves but this machine's, so a test cannot reach GitHub even by mistake.
    args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
  };
}
