#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import open from 'open';
import { serveSite } from '../scripts/server.js';

const PACKAGE = path.resolve(import.meta.dirname, '..');
const HELP = `Serves Switches from this computer.

Usage: switches [options]

  --port <number>   port to listen on; 0 takes any free one (default: 3000)
  --host <address>  address to listen on (default: 127.0.0.1, this computer only)
  --open            open the game in the default browser
  --version         print the version
  --help            print this help`;

/** @returns {Promise<void>} */
async function main() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '3000' },
      host: { type: 'string', default: '127.0.0.1' },
      open: { type: 'boolean' },
      version: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(path.join(PACKAGE, 'package.json'), 'utf8')).version);

  const { port, host } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  // Node would take an empty host to mean every address.
  if (!host) throw new Error('--host takes an address, such as 127.0.0.1.');

  const { url } = await serveSite(path.join(PACKAGE, 'out'), { port: Number(port), host }).catch((error) => {
    throw new Error(explain(error, port, host));
  });
  console.log(`Switches is at ${url}\nPress Ctrl+C to stop.`);
  if (values.open) await open(url).catch(() => console.error('No browser could be opened. Use the address above.'));
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {string} port
 * @param {string} host
 * @returns {string}
 */
function explain(error, port, host) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use on ${host}. Choose another with --port, or any free one with --port 0.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Choose another with --host.`;
    case 'ENOENT':
      return 'The site has not been built. Run "npm run build" in the project.';
    default:
      return error.message;
  }
}

await main().catch((error) => {
  console.error(
    `switches: ${error.message}${error.code?.startsWith('ERR_PARSE_ARGS') ? '\nSee switches --help.' : ''}`,
  );
  process.exitCode = 1;
});
