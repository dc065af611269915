import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');

const SETTINGS = {
  NEXT_TELEMETRY_DISABLED: '1',
  CYPRESS_CRASH_REPORTS: '0',
  // `npm run` hands this on from the user's npmrc, and an inner npm refuses it as if it had been given as a flag.
  npm_config_allow_scripts: '',
};

/** @typedef {{ env?: Record<string, string>, cwd?: string, quiet?: boolean }} RunOptions */

/**
 * Runs a program, the project's own tools included, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<boolean>}
 */
export function attempt(command, args, { env, cwd = ROOT, quiet = false } = {}) {
  const PATH = [path.join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(path.delimiter);
  // On Windows, npm and its tools are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const child = spawn(command, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    shell,
    stdio: quiet ? 'ignore' : 'inherit',
    env: { ...process.env, ...SETTINGS, PATH, ...env },
  });
  return new Promise((resolve) => {
    child.on('error', () => resolve(false));
    child.on('exit', (code) => resolve(code === 0));
  });
}

/**
 * Runs a program, and ends this one if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, args, options) {
  if (!(await attempt(command, args, options))) fail(`Failed: ${command} ${args.join(' ')}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * @param {...string} names
 * @returns {string | undefined} the full path of the first of these programs that is on the PATH
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));
}
