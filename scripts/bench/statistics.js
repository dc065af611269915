import { exportOfWins, importFile } from './exports.js';
import { install, timeLaunch } from './launch.js';
import { againstFloor, inTurns, onSlowPhone } from './phone.js';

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
    await importFile(page, exportOfWins(count));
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
