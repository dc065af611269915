import { install, timeLaunch } from './launch.js';
import { againstFloor, inTurns, onSlowPhone } from './phone.js';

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
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function statistics(bench) {
  /** @type {(count: number, page: import('./phone.js').Page, session: import('./phone.js').Session) => Promise<number>} */
  const measure = async (count, page, session) => {
    await install(bench, page, session, count ? 'stats/' : bench.floorUrl);
    if (!count) return timeLaunch(page, session, bench.floorUrl, '[data-cell]');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: exportOf(count) });
    await page.getByText('Imported').waitFor({ timeout: 120_000 });
    const time = await timeLaunch(page, session, 'stats/', '[data-readout=games]');
    await page.locator('[data-readout=games]', { hasText: String(count) }).waitFor();
    return time;
  };
  const [floor, few, many] = await inTurns(bench, [0, 1000, 10_000], (count) =>
    onSlowPhone(bench, (page, session) => measure(count, page, session), { serviceWorkers: 'allow' }),
  );
  return [
    againstFloor('Statistics with 1,000 results', few, floor),
    againstFloor('Statistics with 10,000 results', many, floor),
  ];
}
