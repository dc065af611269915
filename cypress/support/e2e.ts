beforeEach(() => {
  // Cypress clears localStorage between tests, but not IndexedDB.
  cy.then(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase('switches').onsuccess = resolve;
      }),
  );
});

// A service worker would answer before Cypress's proxy does. Playwright covers the worker.
Cypress.on('window:before:load', (win) => {
  delete Object.getPrototypeOf(win.navigator).serviceWorker;
});
