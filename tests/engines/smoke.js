import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveSite } from '../../scripts/server.js';
import { ENGINES } from './drivers.js';

const STATE = `document.querySelector('main')?.dataset.state`;
const LAMP = `getComputedStyle(document.querySelector('[data-cell]'), '::before')`;
const OTHER_GAMES = {
  'light-m-up/?seed=a': 'playing',
  'ladder/': 'playing',
  'quadulo/': 'playing',
  'simon/?seed=a': 'idle',
  'smashicon/': 'idle',
};

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name} wins a game, then opens new links offline`, async (context) => {
    const site = await serveSite('out');
    context.after(site.stop);
    const browser = await start();
    context.after(browser.close);

    const expectValue = async (expression, value) => {
      for (let tries = 0; tries < 300 && (await browser.evaluate(expression)) !== value; tries++) await sleep(100);
      assert.equal(await browser.evaluate(expression), value, expression);
    };
    const win = async (query, places) => {
      await browser.open(site.url + query);
      await expectValue(STATE, 'playing');
      await expectValue(`['width', 'height'].every((side) => parseFloat(${LAMP}[side]) > 30)`, true);
      for (const [row, column] of places) await browser.click(`[aria-label^="row ${row}, column ${column}"]`);
      await expectValue(STATE, 'won');
    };

    await win('?board=cross', [
      [1, 3],
      [3, 1],
      [3, 5],
      [5, 3],
    ]);
    await expectValue('navigator.serviceWorker.controller !== null', true);
    await site.stop();
    await win('?board=001-011-111&beat=2', [[1, 1]]);
    await browser.open(`${site.url}stats/`);
    await expectValue(`document.querySelector('[data-readout=games]')?.textContent`, '2');
    for (const [link, state] of Object.entries(OTHER_GAMES)) {
      await browser.open(site.url + link);
      await expectValue(STATE, state);
    }
  });
}
