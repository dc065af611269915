import { againstFloor, inTurns } from './phone.js';

/** @typedef {import('./phone.js').Bench} Bench */

/**
 * The same scattered lights every time.
 * @type {(press: string, rows: number, columns: number, states: number) => string}
 */
function scattered(press, rows, columns, states) {
  let seed = 1;
  const row = () => Array.from({ length: columns }, () => (seed = (seed * 16807) % 2147483647) % states).join('');
  return `${press}-${Array.from({ length: rows }, row).join('-')}&states=${states}`;
}

/** @type {(board: string) => string} */
const allDark = (board) => board.replace(/^[^&]*/, (rows) => rows.replace(/\d/g, '0'));

/**
 * A board, and the field that is then turned on. Those that get Wrapped edges are a shape that nothing is known of yet.
 * These had the slowest answers in surveys of sizes, rules and goals without holes.
 * @type {Record<string, [board: string, label: string]>}
 */
const CHANGES = {
  'wrapped 20×20, three states: proof and repair': [scattered('plus', 20, 20, 3), 'Wrapped edges'],
  'wrapped 4×11 king, three states: a long repair': [scattered('king', 4, 11, 3), 'Wrapped edges'],
  'wrapped 20×20 three-state knight, all dark': [allDark(scattered('knight', 20, 20, 3)), 'Wrapped edges'],
  'wrapped 20×20, six states: proof': [scattered('plus', 20, 20, 6), 'Wrapped edges'],
  'wrapped 6×6 king, five states: a repair given up': [scattered('king', 6, 6, 5), 'Wrapped edges'],
  '19×20 lines, four states, all alike: 4 × 2²⁰ solutions': [solvableLines(), 'Goal is all alike'],
};

/** One press on a dark board, in its first row and column. */
function solvableLines() {
  return `lines-${['1'.repeat(20), ...Array(18).fill('1'.padEnd(20, '0'))].join('-')}&states=4`;
}

/**
 * Turns a field on, and waits until the new verdict has been painted.
 * @type {(bench: Bench, change: [board: string, label: string]) => Promise<number>}
 */
async function timeVerdict({ browser, url }, [board, label]) {
  const context = await browser.newContext({ baseURL: url, serviceWorkers: 'block' });
  const page = await context.newPage();
  await page.goto(`editor/?board=${board}`);
  await page.locator('main[data-state=editing] [data-verdict]:not([aria-busy=true])').waitFor();
  await page.waitForTimeout(500);
  const time = await page.getByLabel(label).evaluate(async (/** @type {HTMLElement} */ toggle) => {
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
 * On a desktop, at full speed. The floor is turning on Wrapped edges for a plain 5×5.
 * @param {Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function solver(bench) {
  /** @type {[string, string][]} */
  const changes = [['cross', 'Wrapped edges'], ...Object.values(CHANGES)];
  const [floor, ...times] = await inTurns(bench, changes, (change) => timeVerdict(bench, change));
  return Object.keys(CHANGES).map((name, index) =>
    againstFloor(`The editor on a desktop, ${name}`, times[index], floor),
  );
}
