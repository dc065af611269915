import { againstFloor, inTurns, onSlowPhone, timeUntilPainted } from './phone.js';

/** @typedef {import('./phone.js').Page} Page */

const LINKS = ['?board=ring', '?daily=2027-01-17', '?daily=twist-2027-01-17', '?level=12', '?level=12&lang=de'];
/** A newcomer's home. It is only timed, since one tap wins it. */
const FIRST_VISIT = '';

/**
 * Taps from the first frame until the machine has taken over, and a little longer.
 * @param {Page} page
 * @returns {Promise<{ taps: number, lost: number }>}
 */
export async function tapWhileLoading(page) {
  const before = Number(await page.evaluate(() => document.querySelector('[data-slot=presses]')?.textContent));
  let taps = 0;
  // The middle of the screen is the middle of the board.
  for (let after = 0; after < 3; taps++) {
    await page.touchscreen.tap(195, 380);
    if (await page.evaluate(() => document.querySelector('main[data-state]') !== null)) after++;
  }
  return { taps, lost: Math.abs(before + taps - Number(await page.locator('[data-readout=presses]').textContent())) };
}

/**
 * @param {string} what
 * @param {{ taps: number, lost: number }[]} counts
 * @returns {import('./phone.js').Row}
 */
export function lostPresses(what, counts) {
  const taps = counts.reduce((total, count) => total + count.taps, 0);
  const lost = counts.reduce((total, count) => total + count.lost, 0);
  return { what, measured: `${lost} of ${taps}` };
}

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function link(bench) {
  /** @type {{ taps: number, lost: number }[]} */
  const counts = [];
  const [floor, ...times] = await inTurns(bench, [bench.floorUrl, ...LINKS, FIRST_VISIT], (url) =>
    onSlowPhone(bench, async (page) => {
      const time = await timeUntilPainted(page, url, '[data-cell]');
      if (LINKS.includes(url)) counts.push(await tapWhileLoading(page));
      return time;
    }),
  );
  const [inEnglish, inGerman] = await inTurns(bench, ['?level=12', '?level=12&lang=de'], (url) =>
    onSlowPhone(bench, (page) => timeUntilPainted(page, url, 'html:not([data-awaits-words]) main[data-state]')),
  );
  return [
    ...[...LINKS, FIRST_VISIT].map((query, index) =>
      againstFloor(`\`/${query}\` takes presses, cold`, times[index], floor),
    ),
    lostPresses('Presses lost while a link loads', counts),
    againstFloor('German words show, against English tools being ready', inGerman, inEnglish),
  ];
}
