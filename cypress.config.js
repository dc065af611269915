import { defineConfig } from 'cypress';

/**
 * Cypress ends on a table of counts, so the tail of a log would not say what failed.
 * @param {CypressCommandLine.CypressRunResult | CypressCommandLine.CypressFailedRunResult} results
 * @returns {void}
 */
function listFailures(results) {
  for (const { spec, tests } of 'runs' in results ? results.runs : []) {
    for (const { title, displayError } of tests) {
      if (displayError) console.error(`\n${spec.name}: ${title.join(' › ')}\n${displayError}`);
    }
  }
}

export default defineConfig({
  viewportWidth: 390,
  viewportHeight: 760,
  defaultCommandTimeout: 15_000,
  video: false,
  e2e: { supportFile: 'cypress/support/e2e.ts', setupNodeEvents: (on) => on('after:run', listFailures) },
});
