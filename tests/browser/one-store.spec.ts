import { readFileSync } from 'node:fs';
import { sequenceOf } from '@/lib/simon/sequence';
import { LONGER_GAME, QUERY } from '../quadulo/known';
import { CROSS_SOLUTION } from '../switches/support';
import { button, expect, expectAccessible, expectReadout, expectState, pressCells, test } from './support';

/** For each game: a link, its nth move, and a check of how many moves the page shows. */
const GAMES = {
  Switches: {
    link: '/?level=57',
    move: (page, n) => pressCells(page, [n]),
    expectMoves: (page, count) => expectReadout(page, 'presses', count),
  },
  "Light 'm Up": {
    link: '/light-m-up/?seed=lamp',
    move: (page) => page.keyboard.type('1234\n'),
    expectMoves: (page, count) => expect(page.locator('[data-exact]')).toHaveCount(count),
  },
  Quadulo: {
    link: `/quadulo/?${QUERY}`,
    move: (page, n) => pressCells(page, [LONGER_GAME[n]]),
    expectMoves: (page, count) => expectReadout(page, 'cleared', count),
  },
  Simon: {
    link: '/simon/?seed=abc&levels=20',
    async move(page, n) {
      await page.keyboard.press('s');
      if (await button(page, 'Continue').isVisible()) await button(page, 'Continue').click();
      await expectState(page, 'listening');
      await page.keyboard.type(sequenceOf('abc', n + 1).join(''));
      await expectState(page, 'showing');
    },
    expectMoves: (page, count) => expectReadout(page, 'level', count && count + 1),
  },
};

async function open(page, link) {
  await page.goto(link);
  await expect(page.locator('main')).toHaveAttribute('data-state');
  return page;
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const goHome = (page) => page.getByLabel('Switches, home').click();
const unfinished = (page) => page.locator('a[data-unfinished]');

async function erase(page) {
  await page.goto('/stats/');
  await button(page, 'Erase').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Erase everything' }).press('Enter');
  await expect(page.getByText('Everything has been erased')).toBeVisible();
}

for (const [name, { link, move, expectMoves }] of Object.entries(GAMES)) {
  test(`${name}: looking writes nothing, tabs follow each other, and Erase reaches them`, async ({ page, context }) => {
    // As a tab that is frozen in the background, this one hears of no other.
    const deaf = await context.newPage();
    await deaf.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
    await open(deaf, link);
    const follower = await open(await context.newPage(), link);
    await open(page, link);
    expect(await stored(page)).toEqual({});

    for (const n of [0, 1]) await move(page, n);
    await expectMoves(follower, 2);
    await expectMoves(deaf, 0);
    await move(deaf, 2);
    await page.reload();
    await expectMoves(page, 3);
    await expect(page.getByRole('main').getByText(/^Resumed/)).toBeVisible();

    await erase(page);
    await expectMoves(follower, 0);
    expect(await stored(page)).toEqual({});
  });
}

test('home lists every unfinished game, latest first, to resume, drop and bring back', async ({ page }) => {
  for (const { link, move } of Object.values(GAMES)) await move(await open(page, link), 0);
  await goHome(page);
  await expectState(page, 'idle');
  const labels = ['Simon level 2 of 20', 'Quadulo 1 block', "Light 'm Up row 2 of 9", 'Level 57 1 press'];
  await expect(unfinished(page)).toHaveText(labels);
  await expect(unfinished(page).locator('svg')).toHaveCount(4);

  await page.getByRole('button', { name: 'Drop Quadulo' }).dblclick();
  await expect(unfinished(page)).toHaveText(labels.toSpliced(1, 1));
  await expectAccessible(page);
  await button(page, 'Bring back').click();
  await expectReadout(page, 'cleared', 1);
  await goHome(page);
  await unfinished(page).last().click();
  await expectReadout(page, 'presses', 1);
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'Abort').click();
  await expect(button(page, 'Bring back')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('a game’s page resumes your own game after a friend’s has been finished', async ({ page }) => {
  await (await open(page, '/light-m-up/?seed=abc')).keyboard.type('1234\n');
  await (await open(page, '/light-m-up/?seed=lamp')).keyboard.type('5421\n');
  await expectState(page, 'won');
  await open(page, '/light-m-up/');
  await expect(page).toHaveURL(/seed=abc$/);
});

test('Restart and Abort ask nothing, can be taken back after a reload, and spare another tab', async ({
  page,
  context,
}) => {
  await pressCells(await open(page, '/?board=ring'), [0, 1, 2]);
  await page.keyboard.type('rr');
  await expectReadout(page, 'presses', 0);
  await page.reload();
  await button(page, 'Undo').click();
  await expectReadout(page, 'presses', 3);

  const other = await open(await context.newPage(), '/?board=ring');
  await button(page, 'Abort').click();
  await page.reload();
  await expectState(page, 'idle');
  await other.reload();
  await expectReadout(other, 'presses', 3);
  await button(page, 'Bring back').click();
  await expectReadout(page, 'presses', 3);
});

test('New game spares an unfinished classic, and never deals one twice running', async ({ page }) => {
  await pressCells(await open(page, '/?board=ring'), [0, 1]);
  const dealt = [];
  for (let deal = 0; deal < 6; deal++) {
    await goHome(page);
    await button(page, 'New game').click();
    await expectState(page, 'playing');
    dealt.push(new URL(page.url()).searchParams.get('board'));
  }
  expect(dealt.join(' ')).toMatch(/^((cross diamond ?){3}|(diamond cross ?){3})$/);
  await expectReadout(await open(page, '/?board=ring'), 'presses', 2);
});

test('a Smashicon run that is left by the logo keeps its score', async ({ page }) => {
  await open(page, '/smashicon/?interval=100');
  await button(page, 'Practice').click();
  await expect(page.locator('[data-readout=score]')).toHaveText(/[1-9]/);
  const score = Number(await page.locator('[data-readout=score]').textContent());
  await goHome(page);
  await expectState(page, 'idle');
  await page.goto('/stats/');
  const figure = (label) => page.locator('[data-accent=smashicon] dt', { hasText: label }).locator('+ dd');
  await expect(figure('Runs')).toHaveText('1');
  expect(Number(await figure('Best').textContent())).toBeGreaterThanOrEqual(score);
});

for (const [link, moves, readout, ending] of [
  ['/?board=cross', CROSS_SOLUTION, 'presses', 'won'],
  [`/quadulo/?${QUERY}`, LONGER_GAME, 'cleared', 'over'],
]) {
  test(`a new challenge on ${link} starts afresh, and a reload keeps the ending`, async ({ page }) => {
    for (const challenge of ['', '&beat=6']) {
      await expectReadout(await open(page, link + challenge), readout, 0);
      await pressCells(page, moves);
      await page.reload();
      await expectState(page, ending);
    }
  });
}

test('help is announced before it counts, and a helped win has a tick and no count to beat', async ({ page }) => {
  await open(page, `/quadulo/?${QUERY}`);
  await expect(page.getByText('Undo and Hint count as help')).toBeVisible();
  await open(page, '/?board=cross');
  await button(page, 'Menu').click();
  await button(page, 'Show solution').click();
  await expect(page.getByRole('img', { name: 'solved with help' })).toBeVisible();
  await expect(page.getByRole('img', { name: /stars/ })).toHaveCount(0);
  await expect(page.getByText('Review counts as help')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(/\?board=cross$/);
});

test.describe('a double tap', () => {
  test.use({ hasTouch: true });

  /**
   * Counts the taps that the page has finished with. A tap ends with its click, or with its `touchend` if the page has
   * cancelled that. The count waits for the next frame, by which time React has shown whatever the tap did.
   */
  function countHandledTaps() {
    window.handledTaps = 0;
    const count = () => requestAnimationFrame(() => setTimeout(() => window.handledTaps++));
    addEventListener('click', (event) => event.isTrusted && count(), true);
    addEventListener('touchend', (event) => setTimeout(() => event.defaultPrevented && count()), true);
  }
  test.beforeEach(({ page }) => page.addInitScript(countHandledTaps));

  /** A touch has a time stamp of its own, in seconds, so that a busy machine cannot stretch the gap between two. */
  async function touch(page, point, timestamp) {
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.05 });
  }

  /** Returns once the page has handled the tap, so that a check for something that must not happen is not too early. */
  async function tap(page, point, timestamp) {
    const before = await page.evaluate(() => window.handledTaps);
    await touch(page, point, timestamp);
    await expect.poll(() => page.evaluate(() => window.handledTaps)).toBe(before + 1);
  }

  let lastStart = 0;

  async function doubleTap(page, locator, { x, y } = {}) {
    // Not a trial click, which a board that was mounted by the first-paint script hears as a press.
    await expect(locator).toBeEnabled();
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    const point = { x: x ?? box.x + box.width / 2, y: y ?? box.y + box.height / 2 };
    // It is stamped at least a second after the double tap before it, so that the page does not take the two for one.
    lastStart = Math.max(Date.now() / 1000, lastStart + 1);
    for (const timestamp of [lastStart, lastStart + 0.2]) await tap(page, point, timestamp);
  }

  test('on New game takes no hint, but counts twice on a light or a tool', async ({ page }) => {
    await doubleTap(page, button(await open(page, '/'), 'New game'));
    await expectState(page, 'playing');
    await expect(page.getByText('Hint counts as help')).toBeVisible();
    await expect(page.getByText(/presses left|helped/)).toHaveCount(0);
    await doubleTap(page, page.locator('[data-cell]').first());
    await expectReadout(page, 'presses', 2);
    await doubleTap(page, button(page, 'Undo'));
    await expectReadout(page, 'presses', 0);
    await doubleTap(page, button(page, 'Hint'));
    await expect(page.locator('[data-hint]')).toHaveCount(1);
    await doubleTap(page, button(page, 'Menu'));
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('on Finish shows the result, and on Start does not reset', async ({ page }) => {
    await button(await open(page, '/smashicon/'), 'Practice').click();
    await doubleTap(page, button(page, 'Finish'));
    await expectState(page, 'finished');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await doubleTap(page, button(await open(page, GAMES.Simon.link), 'Start'));
    await expectState(page, 'listening');
  });

  test('on a link works nothing on the page that it leads to', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const hint = await button(await open(page, '/?level=2'), 'Hint').boundingBox();
    const point = { x: hint.x + 20, y: hint.y + 20 };
    await page.goto('/levels/');
    await expect(button(page, 'Menu')).toBeEnabled();
    await page
      .getByRole('link', { name: /^Level 11 / })
      .evaluate((link, { y }) => scrollBy(0, link.getBoundingClientRect().y + 40 - y), point);
    const start = Date.now() / 1000;
    await touch(page, point, start);
    await expectState(page, 'playing');
    await tap(page, point, start + 0.35);
    await expect(page.getByText('Hint counts as help')).toBeVisible();
    await expect(page.getByText(/presses left|helped/)).toHaveCount(0);
  });

  for (const { name, role = 'link', early, path } of [
    { name: 'Play today’s' },
    { name: 'Play today’s', early: true },
    { name: /^Ladder/ },
    { name: 'Bring back', role: 'button' },
    { name: /^14 /, path: '/daily/' },
  ]) {
    test(`on ${name} presses no light on the board that it opens${early ? ', before the framework' : ''}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await pressCells(await open(page, '/?level=2'), [0]);
      await button(page, 'Abort').click();
      if (path) {
        await page.goto(path);
        await button(page, 'Previous month').click();
      }
      const control = page.getByRole(role, { name });
      // The page gets room to scroll, so that the control can be put where the board will be.
      await control.evaluate((element) => {
        document.body.style.paddingBlock = '100vh';
        scrollBy(0, element.getBoundingClientRect().y - 270);
      });
      const { x, width } = await control.boundingBox();
      const point = { x: x + width / 2, y: 280 };
      if (early) await page.route('**/_next/**/*.js', () => {});
      const start = Date.now() / 1000 + 1;
      await touch(page, point, start);
      await page.locator('[data-cell]').first().waitFor();
      expect(
        await page.evaluate(({ x, y }) => Boolean(document.elementFromPoint(x, y).closest('[data-cell]')), point),
      ).toBe(true);
      const saves = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
      const before = await saves();
      await tap(page, point, start + 0.3);
      expect(await saves()).toBe(before);
      await tap(page, point, start + 0.6);
      expect(await saves()).not.toBe(before);
    });
  }

  test('on Erase does not confirm it', async ({ page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await page.goto('/stats/');
    await button(page, 'Erase').click();
    const confirm = await button(page, 'Erase everything').boundingBox();
    await page.keyboard.press('Escape');
    const point = { x: confirm.x + confirm.width - 20, y: confirm.y + confirm.height / 2 };
    await button(page, 'Erase').evaluate((erase, { y }) => {
      document.body.style.paddingBottom = '100vh';
      scrollBy(0, erase.getBoundingClientRect().y + 20 - y);
    }, point);
    await doubleTap(page, button(page, 'Erase'), point);
    await expect(button(page, 'Erase everything')).toBeVisible();
  });
});

test('Import reads UTF-16, counts a damaged record, shows its message and Simon’s best at once', async ({ page }) => {
  const backup = JSON.parse(readFileSync('tests/fixtures/export.json', 'utf8'));
  const { key, text } = JSON.parse(readFileSync('tests/fixtures/simon/released.json', 'utf8')).save;
  const save = text.replace('"helped":true', '"helped":false').replace('skipped', 'repeated');
  const entries = { [key.replace('switches:', '')]: save };
  const buffer = Buffer.from(`\ufeff${JSON.stringify({ ...backup, results: [{ id: 7 }], entries })}`, 'utf16le');
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('/stats/');
  await expect(button(page, 'Import')).toBeEnabled();
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('Imported 1 saved game. Left out: 1 damaged result.')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('dt', { hasText: 'Best level' }).locator('+ dd')).toHaveText('2');
});
