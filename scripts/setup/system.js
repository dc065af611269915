import { attempt, fail, findProgram, run } from '../run.js';

/**
 * Installs whichever of these Debian packages are missing, or prints the one command that would.
 * @param {string[]} names each a name, or `new | old` for a package that has been renamed
 * @returns {Promise<void>}
 */
export async function ensureSystemPackages(names) {
  const missing = [];
  for (const name of names) {
    const isInstalled = `dpkg-query -W -f='\${Status}\\n' ${name.replace('| ', '')} | grep -q 'ok installed'`;
    if (!(await attempt('sh', ['-c', isInstalled], { quiet: true }))) missing.push(name);
  }
  if (missing.length === 0) return;

  const install = `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get satisfy -y "${missing.join(', ')}"`;
  if (process.getuid?.() === 0) await run('sh', ['-c', install]);
  else if (await attempt('sudo', ['-n', 'true'], { quiet: true })) await run('sudo', ['sh', '-c', install]);
  else fail(`Some system packages are missing. Run this once, then try again:\n\n  sudo sh -c '${install}'\n`);
}

/** @returns {boolean} */
export function hasApt() {
  return findProgram('apt-get') !== undefined;
}
