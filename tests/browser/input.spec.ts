import { button, cell, expect, expectReadout, expectState, openWithoutFramework, test, valuesOf } from './support';

test.use({ hasTouch: true, isMobile: true });

/** Puts a finger on the screen. Playwright's own touchscreen can only tap. */
async function land(page, target) {
  const session = await (page.touchSession ??= page.context().newCDPSession(page));
  const box = await target.boundingBox();
  const point = {
    id: (page.fingerCount = (page.fingerCount ?? 0) + 1),
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
  };
  const send = (type) => session.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  await send('touchStart');
  return {
    lift: () => send('touchEnd'),
    async slide(x, y) {
      for (let step = 0; step < 4; step++) {
        Object.assign(point, { x: point.x + x / 4, y: point.y + y / 4 });
        await send('touchMove');
      }
    },
  };
}

async function overlap(page, first, second) {
  const fingers = [await land(page, first), await land(page, second)];
  for (const finger of fingers) await finger.lift();
}

async function hold(page, key) {
  // Each `down` after the first is a repeat.
  for (let count = 0; count < 4; count++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

async function open(page, link, state = 'playing') {
  await page.goto(link);
  await expectState(page, state);
}

const BOARD = '/?board=000-000-000';
const expectValues = (page, values) => expect.poll(() => valuesOf(page)).toBe(values.replaceAll('-', ''));

for (const early of [false, true]) {
  test.describe(early ? 'on a board that awaits the framework' : 'on a board in play', () => {
    let release;
    test.beforeEach(async ({ page }) => {
      release = early ? await openWithoutFramework(page, BOARD) : await open(page, BOARD);
    });

    async function expectInTheEnd(page, presses, values) {
      release?.();
      await expectReadout(page, 'presses', presses);
      await expectValues(page, values);
    }

    test('lights change as a finger lands, and the press counts as it lifts', async ({ page }) => {
      const finger = await land(page, cell(page, 0));
      await expectValues(page, '110-100-000');
      await expect(page.locator('[data-readout=presses], [data-slot=presses]')).toHaveText('0');
      await finger.slide(5, 5);
      await finger.lift();
      await expectInTheEnd(page, 1, '110-100-000');
    });

    test('sliding off takes the press back', async ({ page }) => {
      const finger = await land(page, cell(page, 0));
      await expectValues(page, '110-100-000');
      await finger.slide(120, 0);
      await expectValues(page, '000-000-000');
      await finger.lift();
      await expectInTheEnd(page, 0, '000-000-000');
    });

    test('a pinch presses nothing, even within two lights', async ({ page }) => {
      const fingers = [await land(page, cell(page, 0)), await land(page, cell(page, 8))];
      await fingers[0].slide(20, 20);
      await fingers[1].slide(-20, -20);
      for (const finger of fingers) await finger.lift();
      await expectInTheEnd(page, 0, '000-000-000');
    });

    test('two thumbs make two presses', async ({ page }) => {
      await overlap(page, cell(page, 0), cell(page, 8));
      await expectInTheEnd(page, 2, '110-101-011');
    });

    test('a held Enter or Space presses once, and a held arrow goes on', async ({ page }) => {
      await hold(page, 'Enter');
      await hold(page, 'ArrowRight');
      await hold(page, 'ArrowDown');
      await hold(page, 'Space');
      await expectInTheEnd(page, 2, '110-101-011');
    });
  });
}

test('a finger that is down on the winning light has not won yet', async ({ page }) => {
  await open(page, '/?board=001-011-111');
  const finger = await land(page, cell(page, 0));
  await expectValues(page, '111-111-111');
  await expectState(page, 'playing');
  await finger.lift();
  await expectState(page, 'won');
});

test('a held H gives one hint, a held Enter clicks a button once, and a held Undo goes on', async ({ page }) => {
  await open(page, '/?board=ring');
  await hold(page, 'h');
  await expect(page.getByText('Try row').first()).toBeVisible();
  await expect(page.locator('[data-hint]')).toHaveCount(0);

  for (const index of [0, 1, 2]) await cell(page, index).tap();
  await expectReadout(page, 'presses', 3);
  await hold(page, 'u');
  await expectReadout(page, 'presses', 0);
  await button(page, 'Redo').focus();
  await hold(page, 'Enter');
  await expectReadout(page, 'presses', 1);
});

test.describe('two thumbs make two moves', () => {
  test('on a light and a tool', async ({ page }) => {
    await open(page, BOARD);
    await cell(page, 0).tap();
    await overlap(page, cell(page, 8), button(page, 'Undo'));
    await expect(button(page, 'Redo')).toBeEnabled();
    await expectValues(page, '110-100-000');
  });

  test('in the editor', async ({ page }) => {
    await open(page, '/editor/?board=000-000-000', 'editing');
    await overlap(page, cell(page, 0), cell(page, 8));
    await expectValues(page, '100-000-001');
  });

  test("in Light 'm Up", async ({ page }) => {
    await open(page, '/light-m-up/?seed=abc');
    const colours = page.getByRole('group', { name: 'Colours' }).getByRole('button');
    await overlap(page, colours.nth(0), colours.nth(4));
    await colours.nth(1).tap();
    await expectValues(page, '1520');
  });

  test('in Quadulo', async ({ page }) => {
    await open(page, '/quadulo/?board=1110-1010-0011-1011');
    await overlap(page, cell(page, 0), cell(page, 2));
    await expectReadout(page, 'cleared', 2);
  });

  test('in Simon', async ({ page }) => {
    await open(page, '/simon/?seed=abc', 'idle');
    const pad = (number) => page.locator(`[data-pad="${number}"]`);
    await page.evaluate(() => {
      window.lit = new Set();
      const note = () => document.querySelectorAll('[data-lit]').forEach(({ dataset }) => window.lit.add(dataset.pad));
      new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    });
    await overlap(page, pad(1), pad(4));
    await expect.poll(() => page.evaluate(() => [...window.lit])).toEqual(['1', '4']);
  });
});
