// The smoke test in Chromium, Firefox and WebKit. Apart from `npm test`, because it installs two more browsers.
import { fail, run } from './run.js';
import { ensureSystemPackages, hasApt } from './setup/system.js';
import { buildSite } from './site/build.js';

if (!hasApt()) fail('This test needs Debian’s firefox-esr and webkit2gtk-driver packages.');
await buildSite({ ifStale: true });
const { ensureChromium } = await import('./setup/chromium.js');
await ensureChromium();
await ensureSystemPackages(['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth']);
await run('xvfb-run', ['--auto-servernum', 'node', '--test', '--test-reporter=spec', 'tests/engines/smoke.js']);
