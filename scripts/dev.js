import { run } from './run.js';
import { ensurePackages } from './setup/packages.js';

await ensurePackages();
await run('next', ['dev', '--hostname', '127.0.0.1', ...process.argv.slice(2)]);
