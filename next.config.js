import { buildSettings } from './scripts/site/settings.js';

const { basePath, siteUrl, id, outDir } = buildSettings();

/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  trailingSlash: true,
  basePath,
  ...(outDir !== 'out' && { distDir: outDir }),
  generateBuildId: () => id,
  env: { BASE_PATH: basePath, SITE_URL: siteUrl, BUILD_ID: id },
  turbopack: { root: import.meta.dirname },
  // Left to itself, the bundler copies small shared modules into each page's chunk, and all of them are precached.
  // A lower size shrinks the precache, but splits the script for `/` and so swells it: see `npm run bench -- sizes`.
  experimental: { turbopackChunking: { minChunkSize: 10800 }, agentUpgrade: false },
  // With this or `agentUpgrade`, `npm run dev` writes a file of its own into the checkout.
  agentRules: false,
  // `npm test` runs the type checker, so a build need not run it again.
  typescript: { ignoreBuildErrors: true },
};

export default config;
