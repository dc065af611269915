import { buildSite } from './site/build.js';

await buildSite({ ifStale: true });
await import('../bin/switches.js');
