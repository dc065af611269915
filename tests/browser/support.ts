import { readFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { serveSite } from '../../scripts/server.js';
import { translatePage } from './translator.js';

export { expect };
export * from './inspect';

/** Serves `out/`, and fails any test in which the page throws or breaks its Content-Security-Policy. */
export const test = base.extend({
  site: async ({}, provide) => {
    const site = await serveSite('out');
    await provide(site);
    await site.stop();
  },
  /** As when the browser is set always to translate English. */
  translated: [false, { option: true }],
  baseURL: ({ site }, provide) => provide(site.url),
  context: async ({ context, translated }, provide) => {
    if (translated) await context.addInitScript(`addEventListener('DOMContentLoaded', ${translatePage})`);
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
    await provide(context);
    expect(errors).toEqual([]);
  },
});

export const expectState = (page, state) => expect(page.locator('main')).toHaveAttribute('data-state', state);

/** Opens a link, and returns the page once its game is in some state. */
export async function open(page, link) {
  await page.goto(link);
  await expect(page.locator('main')).toHaveAttribute('data-state');
  return page;
}

export const expectReadout = (page, name, value) =>
  expect(page.locator(`[data-readout=${name}]`)).toHaveText(String(value));

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function pressCells(page, cells) {
  for (const index of cells) await cell(page, index).click();
}

export const cell = (page, index) => page.locator('[data-cell]').nth(index);

/** The board's numbers, in reading order. */
export const valuesOf = (page) =>
  page.locator('[data-cell]').evaluateAll((cells) => cells.map(({ dataset }) => dataset.value).join(''));

/** Opens a page with its scripts held back, and gives the way to let them in. */
export async function openWithoutFramework(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  return release;
}

/** Drops every script that the front page does not load at its start, until the routes are removed. */
export function dropOnDemandScripts(page) {
  const html = readFileSync('out/index.html', 'utf8');
  return page.route(
    ({ pathname }) => pathname.endsWith('.js') && !html.includes(pathname),
    (route) => route.abort(),
  );
}

export const expectOfflineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** As another app on the same origin can. */
export const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** As in a browser that is set to block site data. */
export function denyStorage(page, kinds = ['localStorage', 'indexedDB']) {
  return page.addInitScript((names) => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of names) Object.defineProperty(window, name, { get });
  }, kinds);
}

/** Changes the setting as another tab would, and waits until the page has its words in that language. */
export function changeLanguage(page, language) {
  return page.evaluate(async (tag) => {
    const key = 'switches:preference:language';
    localStorage.setItem(key, JSON.stringify(tag));
    dispatchEvent(new StorageEvent('storage', { key }));
    const root = document.documentElement;
    if (root.lang === tag) return;
    await new Promise((resolve) => new MutationObserver(resolve).observe(root, { attributeFilter: ['lang'] }));
  }, language);
}
