import { buildSync } from 'esbuild';
import { ROOT } from '../run.js';
import { againstFloor, inTurns, onSlowPhone } from './phone.js';
import { aLight, timeTap } from './presses.js';

/** @typedef {import('./phone.js').Page} Page */

/** The shapes with the most solutions to compare: 2^14 and 3^8 of the plus, and 2^16 of any that is played. */
const BOARDS = {
  '7×9 wrapped': '?board=110101101-110000110-100011110-000010110-111011001-010010001-110101011&wrap=1',
  '5×5 wrapped, three states': '?board=01110-01200-20201-00101-00010&wrap=1&states=3',
  '8×9 king, wrapped':
    '?board=king-101001100-101010000-000110110-010000010-110101011-000010101-111001001-000111111&wrap=1',
};

/** Finds par as the page does on arrival, then times the search that a hint makes after one press. */
const SEARCH = `
  import { parseLink } from './lib/switches/link';
  import { pressAll } from './lib/switches/rules';
  import { shortestSolution } from './lib/switches/solver';
  window.timeSearch = async (query) => {
    const { start } = parseLink(query, '2027-01-01').puzzle;
    await new Promise((resume) => setTimeout(resume, 500));
    const began = performance.now();
    shortestSolution(pressAll(start, [0]));
    return performance.now() - began;
  };`;

/** @type {(page: Page, query: string) => Promise<number>} */
async function timeSearch(page, query) {
  const stdin = { contents: SEARCH, resolveDir: ROOT };
  await page.addScriptTag({
    content: buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles[0].text,
  });
  return page.evaluate(`timeSearch(${JSON.stringify(query)})`);
}

/**
 * The first hint after a page load, from the click until its words are in the page.
 * @type {(page: Page, query: string) => Promise<number>}
 */
async function timeHint(page, query) {
  await page.goto(query);
  await page.locator('main[data-state=playing] [data-cell]').first().tap();
  await page.waitForTimeout(500);
  return page.getByRole('button', { name: 'Hint' }).evaluate(async (/** @type {HTMLElement} */ button) => {
    const start = performance.now();
    button.click();
    // React renders a click's result in a microtask.
    await Promise.resolve();
    const time = performance.now() - start;
    if (!document.body.textContent?.includes('Try row')) throw new Error('The hint had not appeared.');
    return time;
  });
}

/**
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function hints(bench) {
  const [floor, ...boards] = await inTurns(bench, [undefined, ...Object.values(BOARDS)], (query) =>
    onSlowPhone(
      bench,
      async (page, session) => {
        if (query) return [await timeSearch(page, query), await timeHint(page, query)];
        await page.goto(bench.floorUrl);
        await page.waitForTimeout(500);
        await timeTap(page, session, aLight(0));
        return [await timeTap(page, session, aLight(1))];
      },
      { timesLoading: false },
    ),
  );
  return Object.keys(BOARDS).flatMap((name, board) =>
    ['the search', 'from the click'].map((part, index) => {
      const times = boards[board].map((run) => run[index]);
      return againstFloor(`A hint on ${name}: ${part}`, times, floor.flat());
    }),
  );
}
