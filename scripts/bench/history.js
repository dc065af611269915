// Compares a player who has years of results or unfinished games with one who has next to none.
import { setTimeout as sleep } from 'node:timers/promises';
import { exportOfUnfinishedGames, exportOfWins, importFile } from './exports.js';
import { install, timeLaunch } from './launch.js';
import { againstFloor, atFullSpeed, inTurns, onSlowPhone } from './phone.js';
import { timeTap } from './presses.js';

/** @typedef {import('./phone.js').Bench} Bench */

/** Each puzzle's link, and presses that win it. */
const WINS = {
  level: { link: '?level=12', presses: [0, 4, 7, 17, 21, 22, 23] },
  daily: { link: '?daily=2027-01-17', presses: [4, 6, 8, 9, 10, 12, 13, 14, 15, 16, 17, 19, 20, 21] },
};

/**
 * @param {Bench} bench
 * @param {{ link: string, presses: number[] }} win
 * @param {number} count how many results the player has
 * @returns {Promise<number>} the main thread's milliseconds, from the winning tap until all is still
 */
function timeVictory(bench, { link, presses }, count) {
  /** @type {(page: import('./phone.js').Page, session: import('./phone.js').Session) => Promise<number>} */
  const measure = async (page, session) => {
    await atFullSpeed(bench, session, async () => {
      // The animation of a win costs the same with any history, and would hide the difference.
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto('move/');
      if (count > 0) await importFile(page, exportOfWins(count));
      await page.goto(link);
      await page.waitForSelector('main[data-state=playing]');
      for (const cell of presses.slice(0, -1)) await page.locator(`[data-cell="${cell}"]`).tap();
    });
    await sleep(1000);
    const work = await timeTap(page, session, `[data-cell="${presses.at(-1)}"]`, 2500);
    await page.waitForSelector('main[data-state=won]');
    return work;
  };
  return onSlowPhone(bench, measure, { timesLoading: false });
}

/**
 * @param {Bench} bench
 * @param {number} count how many unfinished games the player has
 * @returns {Promise<number>} milliseconds
 */
function timeHome(bench, count) {
  /** @type {(page: import('./phone.js').Page, session: import('./phone.js').Session) => Promise<number>} */
  const measure = async (page, session) => {
    await install(bench, page, session, 'move/');
    await atFullSpeed(bench, session, () => importFile(page, exportOfUnfinishedGames(count)));
    return timeLaunch(page, session, '?home', '[data-unfinished]');
  };
  return onSlowPhone(bench, measure, { serviceWorkers: 'allow' });
}

/**
 * @param {Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function history(bench) {
  const rows = [];
  for (const [name, win] of Object.entries(WINS)) {
    const [none, many] = await inTurns(bench, [0, 6000], (count) => timeVictory(bench, win, count));
    rows.push(againstFloor(`A ${name}'s victory with 6,000 results, against none`, many, none));
  }
  const [one, many] = await inTurns(bench, [1, 2000], (count) => timeHome(bench, count));
  return [...rows, againstFloor('Home with 2,000 unfinished games, against one', many, one)];
}
