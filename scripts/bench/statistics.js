import { median, onSlowPhone, repeat, timeUntilPainted } from './phone.js';

/**
 * @param {number} count
 * @returns {Buffer} an export with that many wins, every third one a daily
 */
function exportOf(count) {
  const results = Array.from({ length: count }, (_, index) => {
    const date = new Date(Date.UTC(2016, 0, 1 + Math.floor(index / 3))).toISOString().slice(0, 10);
    return {
      version: 1,
      id: `bench-${index}`,
      game: 'switches',
      puzzle: `board=${index.toString(2).padStart(25, '0')}`,
      startedOn: date,
      finishedAt: Date.parse(date) + index,
      helped: index % 7 === 0,
      par: 9,
      presses: 9 + 2 * (index % 11),
      daily: index % 3 === 0 ? date : undefined,
    };
  });
  return Buffer.from(JSON.stringify({ app: 'switches', version: 1, results, entries: {} }));
}

/**
 * Whoever has results has been here before, so the page comes from the service worker.
 * @param {import('./phone.js').Bench} bench
 * @param {number} count
 * @returns {Promise<number>} milliseconds
 */
function timeToOpen(bench, count) {
  /** @type {(page: import('./phone.js').Page) => Promise<number>} */
  const work = async (page) => {
    await page.goto('stats/');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: exportOf(count) });
    await page.getByText('Imported').waitFor({ timeout: 120_000 });
    const times = await repeat(bench, async () => {
      await page.goto('games/');
      return timeUntilPainted(page, 'stats/', '[data-readout=games]');
    });
    await page.locator('[data-readout=games]', { hasText: String(count) }).waitFor();
    return median(times);
  };
  return onSlowPhone(bench, work, { serviceWorkers: 'allow' });
}

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function statistics(bench) {
  const [few, many] = [await timeToOpen(bench, 1000), await timeToOpen(bench, 10_000)];
  return [
    {
      what: 'Statistics with 10,000 results',
      measured: `${many.toFixed(0)} ms, ${(many / few).toFixed(1)}× the ${few.toFixed(0)} ms for 1,000`,
      target: '1,000 ms, and 10×',
      met: many <= 1000 && many <= 10 * few,
    },
  ];
}
