// What every screen must pass.
import { expect } from '@playwright/test';
import axe from 'axe-core';
import { layoutFaults, visibleText } from './layout-faults.js';

/** The themes differ in their colours alone, so the dark one gets only the rules that look at colour. */
const AXE_OPTIONS = {
  dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
  light: { rules: { 'target-size': { enabled: true } } },
};

async function expectAxeToPass(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  for (const [colorScheme, options] of Object.entries(AXE_OPTIONS)) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(async (given) => {
      const { violations } = await window.axe.run({ ...given, resultTypes: ['violations'], preload: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }, options);
    expect(violations, colorScheme).toEqual([]);
  }
}

/** Sets the browser's default font, as its settings do. */
export async function setDefaultFont(page, standard) {
  const session = await (page.fontSession ??= page.context().newCDPSession(page));
  await session.send('Page.setFontSizes', { fontSizes: { standard } });
}

const TIGHT_SCREENS = [
  { width: 360, height: 640, font: 24 },
  { width: 1280, height: 720, font: 32 },
  // A phone at 200% zoom.
  { width: 180, height: 320, font: 16 },
  // Half of a split screen.
  { width: 360, height: 320, font: 16 },
];

async function expectTextToFit(page) {
  const original = page.viewportSize();
  for (const { font, ...size } of TIGHT_SCREENS) {
    await Promise.all([setDefaultFont(page, font), page.setViewportSize(size)]);
    await expect.poll(() => page.evaluate(layoutFaults), { message: `${font} px at ${size.width} px` }).toEqual([]);
  }
  await page.setViewportSize(original);
}

async function expectNoSmallPrint(page) {
  const original = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await page.evaluate(visibleText)).filter(({ size }) => size < 13)).toEqual([]);
  await page.setViewportSize(original);
}

/** axe finds nothing, in either theme, no text is under 13 px on a usual phone, and text fits the tight screens. */
export async function expectAccessible(page) {
  await expectAxeToPass(page);
  await expectNoSmallPrint(page);
  await expectTextToFit(page);
}

/** The smallest phone shows the whole page, upright and sideways. */
export async function expectNoScrolling(page) {
  const original = page.viewportSize();
  for (const size of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    await page.setViewportSize(size);
    const needed = () =>
      page.evaluate(() => ({
        width: document.documentElement.scrollWidth,
        height: document.documentElement.scrollHeight,
      }));
    await expect.poll(needed).toEqual(size);
  }
  await page.setViewportSize(original);
}

export async function expectUsable(page) {
  await expectAccessible(page);
  await expectNoScrolling(page);
}
