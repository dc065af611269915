import { againstFloor, inTurns } from './phone.js';

/** @typedef {import('./phone.js').Bench} Bench */

/**
 * The same scattered three-state lights every time.
 * @type {(press: string, rows: number, columns: number) => string}
 */
function scattered(press, rows, columns) {
  let seed = 1;
  const row = () => Array.from({ length: columns }, () => (seed = (seed * 16807) % 2147483647) % 3).join('');
  return `${press}-${Array.from({ length: rows }, row).join('-')}&states=3`;
}

/** Once wrapped, these have the slowest answers that a survey of every size and rule without holes found. */
const BOARDS = {
  '20×20, three states: proof and repair': scattered('plus', 20, 20),
  '4×11 king, three states: a long repair': scattered('king', 4, 11),
  '20×20 three-state knight, all dark': scattered('knight', 20, 20).replace(/[12]/g, '0'),
};

/**
 * Turns on Wrapped edges, so that nothing is known of the shape, and waits until the new verdict has been painted.
 * @type {(bench: Bench, board: string) => Promise<number>}
 */
async function timeVerdict({ browser, url }, board) {
  const context = await browser.newContext({ baseURL: url, serviceWorkers: 'block' });
  const page = await context.newPage();
  await page.goto(`editor/?board=${board}`);
  await page.locator('main[data-state=editing] [data-verdict]:not([aria-busy=true])').waitFor();
  await page.waitForTimeout(500);
  const time = await page.getByLabel('Wrapped edges').evaluate(async (/** @type {HTMLElement} */ toggle) => {
    const isBusy = () => document.querySelector('[data-verdict][aria-busy=true]') !== null;
    const start = performance.now();
    toggle.click();
    // React renders a click's result in a microtask.
    await Promise.resolve();
    if (!isBusy()) throw new Error('The editor had not begun on the new board.');
    while (isBusy()) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
    return performance.now() - start;
  });
  await context.close();
  return time;
}

/**
 * On a desktop, at full speed. The floor is the same change to a plain 5×5.
 * @param {Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function solver(bench) {
  const [floor, ...times] = await inTurns(bench, ['cross', ...Object.values(BOARDS)], (board) =>
    timeVerdict(bench, board),
  );
  return Object.keys(BOARDS).map((name, index) =>
    againstFloor(`The editor on a desktop, wrapped ${name}`, times[index], floor),
  );
}
