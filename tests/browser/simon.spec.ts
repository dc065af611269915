import released from '../fixtures/simon/released.json' with { type: 'json' };
import { button, expect, expectNoScrolling, expectReadout, expectState, expectUsable, test } from './support';

test.use({ translated: true });

const LINK = '/simon/?seed=abc&levels=5';
const STEPS = [...released.links[0].steps].map(Number);
const WRONG = (STEPS[0] % 4) + 1;

const pad = (page, number) => page.locator(`[data-pad="${number}"]`);

/** Runs the page's clock on through Simon's turn. */
async function hearRound(page) {
  await page.clock.runFor(6000);
  await expectState(page, 'listening');
}

async function clearLevels(page, ...levels) {
  for (const level of levels) {
    await hearRound(page);
    for (const step of STEPS.slice(0, level)) await pad(page, step).click();
  }
}

async function start(page, link = LINK) {
  await page.goto(link);
  await button(page, 'Start').click();
}

async function expectAfterReload(page, state) {
  await page.reload();
  await expectState(page, state);
}

test.beforeEach(({ page }) => page.clock.install());

test('is accessible and fits before a game, and in each dialog', async ({ page }) => {
  await page.goto('/simon/?levels=2');
  await expect(page.locator('main [role=alert]')).toContainText('5 or more');
  await expectUsable(page);
  await page.goto('/simon/');
  await expectAfterReload(page, 'off');
  await expectUsable(page);
  await page.goto('/simon/?seed=abc&levels=999&strict=1');
  await expectAfterReload(page, 'idle');
  await expectUsable(page);
  // So long a number is cut short on purpose.
  await page.goto('/simon/?seed=abc&levels=9007199254740991&strict=1');
  await expectState(page, 'idle');
  await expectNoScrolling(page);
  for (const name of ['Rules', 'Share', 'Settings']) {
    await button(page, name).click();
    if (name === 'Settings') await page.getByLabel('Levels').fill('4');
    await expectUsable(page);
    await page.keyboard.press('Escape');
  }
});

test('is accessible, fits and survives a reload in every state of a game', async ({ page }) => {
  // Two minutes of Simon's turn, so that it lasts through the checks.
  await page.goto('/simon/');
  await page.evaluate((text) => {
    const save = JSON.parse(text);
    save.data.rounds = Array(350).fill('repeated');
    localStorage.setItem('switches:save:simon:seed=long&levels=999', JSON.stringify(save));
  }, released.save.text);
  await page.goto('/simon/?seed=long&levels=999');
  await button(page, 'Continue').click();
  await expectUsable(page);
  await expectState(page, 'showing');
  await expectAfterReload(page, 'paused');

  await start(page, `${LINK}&strict=1`);
  await clearLevels(page, 1);
  await hearRound(page);
  await expectUsable(page);
  await expectAfterReload(page, 'paused');
  await expectAfterReload(page, 'paused');
  await expectReadout(page, 'level', 2);
  await button(page, 'Menu').click();
  await button(page, 'Cheat console').click();
  await expect(page.getByRole('region', { name: 'Cheat console' })).toBeFocused();
  await expectUsable(page);
  await button(page, 'Close').click();
  await button(page, 'Continue').click();
  await hearRound(page);
  await pad(page, WRONG).click();
  await expectUsable(page);
  await expectAfterReload(page, 'lost');

  await button(page, 'Replay').click();
  await clearLevels(page, 1, 2, 3, 4, 5);
  await expectUsable(page);
  await expectAfterReload(page, 'won');
});

test('can be won from the keyboard and the accessibility tree alone', async ({ page }) => {
  await page.goto('/simon/?levels=5');
  await expectState(page, 'idle');
  await page.keyboard.press('Enter');
  const ways = { green: ['Up', 'Left'], red: ['Up', 'Right'], yellow: ['Down', 'Left'], blue: ['Down', 'Right'] };
  for (let level = 1; level <= 5; level++) {
    await hearRound(page);
    const spoken = await page.getByRole('status').filter({ hasText: 'Your turn' }).textContent();
    for (const colour of spoken.match(/green|red|yellow|blue/g)) {
      for (const way of ways[colour]) await page.keyboard.press(`Arrow${way}`);
      await expect(page.getByRole('button', { name: colour })).toBeFocused();
      await page.keyboard.press(level % 2 ? 'Space' : 'Enter');
    }
  }
  await expect(page.getByRole('status').filter({ hasText: 'You win: 5 levels, 0 mistakes.' })).toBeAttached();
});

test('opens the cheat console for Ctrl alone', async ({ page }) => {
  await start(page);
  await page.keyboard.down('Control');
  await page.clock.runFor(700);
  await page.keyboard.up('Control');
  await expect(button(page, 'Skip level')).toBeVisible();
  await page.keyboard.press('k');
  await expectReadout(page, 'level', 2);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Skip level')).toBeHidden();
});

test('lights each pad at least three times as bright as it is dark', async ({ page }) => {
  await page.goto(LINK);
  await expectState(page, 'idle');
  await page.clock.pauseAt(Date.now() + 60_000);
  const brightness = async (number) => {
    const colour = await pad(page, number).evaluate((element) => {
      const light = getComputedStyle(element, '::before');
      return (light.opacity === '1' ? light : getComputedStyle(element)).backgroundColor;
    });
    const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  for (const number of [1, 2, 3, 4]) {
    const dark = await brightness(number);
    await page.keyboard.press(String(number));
    await expect(pad(page, number)).toHaveAttribute('data-lit');
    expect((await brightness(number)) / dark).toBeGreaterThan(3);
  }
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('takes each very fast tap once, and none while Simon plays', async ({ page }) => {
    await page.goto(LINK);
    await expectState(page, 'idle');
    await page.clock.pauseAt(Date.now() + 60_000);
    await button(page, 'Start').tap();
    const boxes = await Promise.all([1, 2, 3, 4].map((number) => pad(page, number).boundingBox()));
    const tap = ({ x, y, width, height }) => page.touchscreen.tap(x + width / 2, y + height / 2);
    for (let level = 1; level <= 5; level++) {
      for (const box of boxes) await tap(box);
      await hearRound(page);
      for (const step of STEPS.slice(0, level)) await tap(boxes[step - 1]);
    }
    await expectState(page, 'won');
    await expectReadout(page, 'mistakes', 0);
  });
});
