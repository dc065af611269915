import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/setup/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: { viewport: { width: 390, height: 760 }, launchOptions: chromiumOptions() },
});
