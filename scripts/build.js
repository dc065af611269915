import { buildSite } from './site/build.js';

await buildSite({ ifStale: process.argv.includes('--if-stale') });
