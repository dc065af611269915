import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 390,
  viewportHeight: 760,
  defaultCommandTimeout: 15_000,
  video: false,
  e2e: { supportFile: 'cypress/support/e2e.ts' },
});
