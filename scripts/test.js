import { fail, run } from './run.js';
import { ensureCypress } from './setup/cypress.js';
import { ensurePackages } from './setup/packages.js';
import { buildSite } from './site/build.js';

await ensurePackages();
// Imported late, because they need the packages.
const { ensureChromium, ensureFonts } = await import('./setup/chromium.js');
const { serveSite } = await import('./server.js');

/** @type {(env?: Record<string, string>) => Promise<string>} */
const build = (env) => buildSite({ ifStale: true, env: { BASE_PATH: '', ...env } });

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const SUITES = {
  format: () => run('prettier', ['--check', '.']),
  lint: (args) => run('eslint', ['--max-warnings', '0', ...args]),
  async types() {
    await run('next', ['typegen']);
    await run('tsc', []);
  },
  unit: (args) => run('vitest', ['run', ...args]),
  async cypress(args) {
    await ensureCypress();
    const site = await serveSite(await build());
    // In colour, the closing table alone fills the tail of a log.
    await run('cypress', ['run', '--config', `baseUrl=${site.url}`, ...args], { env: { NO_COLOR: '1' } });
    await site.stop();
  },
  async playwright(args) {
    await ensureChromium();
    await ensureFonts();
    await build();
    // The tests of updates need two builds. The label changes a build's id, and so the script that holds the menu.
    if (args.length === 0 || args.join().includes('deployment')) {
      for (const label of ['a', 'b'])
        await build({ BASE_PATH: '/switches', BUILD_LABEL: label, OUT_DIR: `.cache/build-${label}` });
    }
    await run('playwright', ['test', ...args]);
  },
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen && !(chosen in SUITES)) fail(`No suite is called "${chosen}". Try ${Object.keys(SUITES).join(', ')}.`);
for (const name of chosen ? [chosen] : Object.keys(SUITES)) {
  console.log(`\n── ${name} ──`);
  await SUITES[name](args);
}
