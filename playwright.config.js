import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/setup/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // A spec that needs the service worker allows it. Any other would download the whole site for each test.
  use: { viewport: { width: 390, height: 760 }, serviceWorkers: 'block', launchOptions: chromiumOptions() },
});
