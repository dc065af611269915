import path from 'node:path';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { listen } from '../server.js';
import { chromiumOptions } from '../setup/chromium.js';
import { filesUnder } from '../site/settings.js';
import { inTurns, median } from './phone.js';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

/**
 * Lighthouse's mobile audit, with its own simulated network, on every page and on a linked board.
 * @param {import('./phone.js').Bench} bench
 * @returns {Promise<import('./phone.js').Row[]>}
 */
export async function audits(bench) {
  const pages = filesUnder(bench.folder)
    .filter((file) => path.basename(file) === 'index.html')
    .map((file) => path.relative(bench.folder, file).replace('index.html', ''));
  const free = await listen(() => {});
  await free.stop();
  const { executablePath, args } = chromiumOptions();
  const browser = await chromium.launch({ executablePath, args: [...args, `--remote-debugging-port=${free.port}`] });

  const paths = ['?board=ring', ...pages].sort();
  const [floorReports, ...reports] = await inTurns(
    bench,
    [`${bench.floorUrl}titled`, ...paths.map((page) => bench.url + page)],
    async (url) => {
      const result = await lighthouse(url, {
        port: free.port,
        onlyCategories: CATEGORIES,
        logLevel: 'silent',
        throttling: { cpuSlowdownMultiplier: bench.slowdown },
      });
      if (!result || result.lhr.runtimeError)
        throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
      return result.lhr;
    },
  );
  await browser.close();

  const [floor] = scoresOf(floorReports);
  return paths.map((page, at) => {
    const [performance, ...others] = scoresOf(reports[at]);
    const shift = median(reports[at].map((report) => report.audits['cumulative-layout-shift'].numericValue ?? NaN));
    const index = median(reports[at].map(({ environment }) => environment.benchmarkIndex));
    return {
      what: `Lighthouse, \`/${page}\`, machine index ${Math.round(index)}`,
      measured: `${[performance, ...others].join(' / ')}, shift ${Number(shift.toFixed(4))}`,
      floor: String(floor),
      ratio: performance / floor,
    };
  });
}

/**
 * @param {import('lighthouse').Result[]} reports
 * @returns {number[]} the median of each category, out of 100
 */
function scoresOf(reports) {
  return CATEGORIES.map((name) =>
    Math.round(100 * median(reports.map(({ categories }) => categories[name].score ?? 0))),
  );
}
