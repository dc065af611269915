import path from 'node:path';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { listen } from '../server.js';
import { chromiumOptions } from '../setup/chromium.js';
import { filesUnder } from '../site/settings.js';
import { median, repeat } from './phone.js';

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

  const rows = [];
  for (const page of ['?board=ring', ...pages].sort()) {
    const reports = await repeat(bench, async () => {
      const result = await lighthouse(bench.url + page, {
        port: free.port,
        onlyCategories: CATEGORIES,
        logLevel: 'silent',
        throttling: { cpuSlowdownMultiplier: bench.slowdown },
      });
      if (!result || result.lhr.runtimeError)
        throw new Error(`Lighthouse failed on /${page}: ${result?.lhr.runtimeError?.message}`);
      return result.lhr;
    });
    const scores = CATEGORIES.map((name) =>
      Math.round(100 * median(reports.map(({ categories }) => categories[name].score ?? 0))),
    );
    const shift = median(reports.map((report) => report.audits['cumulative-layout-shift'].numericValue ?? NaN));
    const index = median(reports.map(({ environment }) => environment.benchmarkIndex));
    rows.push({
      what: `Lighthouse, \`/${page}\``,
      measured: `${scores.join(' / ')}, shift ${Number(shift.toFixed(4))}, machine index ${Math.round(index)}`,
      target: '95 / 100 / 100 / 100, shift 0',
      met: scores[0] >= 95 && scores.slice(1).every((score) => score === 100) && shift === 0,
    });
  }
  await browser.close();
  return rows;
}
