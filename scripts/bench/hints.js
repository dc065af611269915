import { median, onSlowPhone, repeat } from './phone.js';

/** The shapes with the most solutions to compare: 2^14 and 3^8. */
const BOARDS = {
  '7×9 wrapped': '?board=110101101-110000110-100011110-000010110-111011001-010010001-110101011&wrap=1',
  '5×5 wrapped, three states': '?board=01110-01200-20201-00101-00010&wrap=1&states=3',
};

/**
 * Times the first hint after a page load, from the click until its words are in the page.
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function hints(bench) {
  const rows = [];
  for (const [name, query] of Object.entries(BOARDS)) {
    const times = await repeat(bench, () =>
      onSlowPhone(bench, async (page) => {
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
      }),
    );
    const time = median(times);
    rows.push({ what: `A hint on ${name}`, measured: `${time.toFixed(0)} ms`, target: '16 ms', met: time <= 16 });
  }
  return rows;
}
