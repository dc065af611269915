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
  // With either of these two on, `npm run dev` writes a file of its own into the checkout.
  experimental: { agentUpgrade: false },
  agentRules: false,
  // `npm test` runs the type checker, so a build need not run it again.
  typescript: { ignoreBuildErrors: true },
};

export default config;
