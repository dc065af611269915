import { readFileSync } from 'node:fs';
import { sequenceOf } from '@/lib/simon/sequence';
import { LONGER_GAME, QUERY } from '../quadulo/known';
import { CROSS_SOLUTION } from '../switches/support';
import { button, expect, expectAccessible, expectReadout, expectState, open, pressCells, test } from './support';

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
  const labels = ['Simon level 2 of 20', 'Quadulo 1 block', "Light 'm Up row 2 of 9", /Grand finale, 7 of 10 1 press$/];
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
  await expect(page.getByText('Undo and Hint are help')).toBeVisible();
  await open(page, '/?board=cross');
  await button(page, 'Menu').click();
  await button(page, 'Show solution').click();
  await expect(page.getByRole('img', { name: 'won with help' })).toBeVisible();
  await expect(page.getByRole('img', { name: /stars/ })).toHaveCount(0);
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(/\?board=cross$/);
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
