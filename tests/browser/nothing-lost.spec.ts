import { readFileSync } from 'node:fs';
import { CROSS_SOLUTION, win } from '../switches/support';
import { button, denyStorage, expect, expectAccessible, expectReadout, expectState, pressCells, test } from './support';

test.use({ translated: true });

test('a killed page comes back with its board, count and undo history', async ({ page, context }) => {
  await page.goto('/?board=ring');
  await expectState(page, 'playing');
  await pressCells(page, [11, 0, 24]);
  await button(page, 'Undo').click();
  // A second tab reads the storage while the first has had no unload event.
  const next = await context.newPage();
  await next.goto('/');
  await expectReadout(next, 'presses', 2);
  await button(next, 'Redo').click();
  await expectReadout(next, 'presses', 3);
});

test('two tabs that finish different games keep a result each, and a third sees both', async ({ context }) => {
  const [stats, cross, level] = [await context.newPage(), await context.newPage(), await context.newPage()];
  await stats.goto('/stats/');
  await cross.goto('/?board=cross');
  await level.goto('/?level=1');
  await pressCells(cross, CROSS_SOLUTION.slice(0, -1));
  await Promise.all([pressCells(cross, CROSS_SOLUTION.slice(-1)), pressCells(level, [12])]);
  await expectReadout(stats, 'games', 2);
  for (const page of [cross, level, stats]) await page.reload();
  await expectReadout(stats, 'games', 2);
});

test('a solution seen in another tab makes the win a helped one', async ({ page, context }) => {
  await page.goto('/?board=cross');
  await expectState(page, 'playing');
  const editor = await context.newPage();
  await editor.goto('/editor/?board=cross');
  await button(editor, 'Show solution').click();
  await pressCells(page, CROSS_SOLUTION);
  await expect(page.getByText('You won with help')).toBeVisible();
});

test('Back leaves the game in one step, and Forward resumes it', async ({ page }) => {
  await page.goto('/levels/');
  await page.getByRole('heading', { name: 'First light' }).click();
  await page.getByRole('link', { name: /^1 Plus / }).click();
  await expectState(page, 'playing');
  await pressCells(page, [12]);
  await button(page, 'Next level').click();
  await pressCells(page, [0]);
  await page.goBack();
  await expect(page.locator('summary').first()).toContainText('3/18');
  await page.goForward();
  await expect(page).toHaveURL(/level=2$/);
  await expectReadout(page, 'presses', 1);
});

test('with no storage at all, the game plays on and says so', async ({ page }) => {
  await denyStorage(page);
  await page.goto('/?board=cross');
  await expect(page.getByText('not being saved')).toHaveCount(1);
  await pressCells(page, CROSS_SOLUTION);
  await expectState(page, 'won');
});

test('with no database, an export still holds the wins and saves, and says what it may lack', async ({ page }) => {
  await denyStorage(page, ['indexedDB']);
  await page.goto('/?board=cross');
  await pressCells(page, CROSS_SOLUTION);
  await expectState(page, 'won');
  await page.goto('/stats/');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const { results, entries } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(results).toMatchObject([{ puzzle: 'board=cross', presses: 4 }]);
  expect(Object.keys(entries)).toContain('save:switches:board=cross');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('will not open its database');
});

for (const [text, notice] of [
  ['{"version":1,"data":{"mov', 'damaged'],
  ['{"version":99,"data":{}}', 'newer version'],
]) {
  test(`a save that is ${notice} is kept, and the game plays on`, async ({ page }) => {
    await page.goto('/games/');
    await page.evaluate((save) => localStorage.setItem('switches:save:switches:board=cross', save), text);
    await page.goto('/?board=cross');
    await expect(page.getByText(notice)).toBeVisible();
    await pressCells(page, CROSS_SOLUTION);
    await expectState(page, 'won');
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test('an unexpected error shows a way back, and keeps the save', async ({ page }) => {
  await page.goto('/?board=ring');
  await expectState(page, 'playing');
  await pressCells(page, [0]);
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('broken on purpose');
    };
  });
  await button(page, 'Menu').click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Reload').click();
  await expectReadout(page, 'presses', 1);
});

test('a long history leads with the file, and its text can still be pasted whole', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const results = Array.from({ length: 1500 }, () => win({ id: crypto.randomUUID() }));
  const buffer = Buffer.from(JSON.stringify({ app: 'switches', version: 1, results, entries: {} }));
  await page.goto('/move/');
  await expect(button(page, 'Copy')).toHaveAttribute('data-primary');
  await expect(button(page, 'Import')).toBeEnabled();
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expect(button(page, 'Export')).toHaveAttribute('data-primary');
  await button(page, 'Copy').click();
  await expect(page.getByRole('dialog')).toContainText('Copied. It is too long for some chat apps');
  // This button opens where Copy was, so an instant click would be ignored as the second half of a double tap.
  await Promise.all([page.waitForEvent('download'), button(page, 'Use a file').press('Enter')]);

  await page.goto('/stats/');
  await expectReadout(page, 'games', 1500);
  for (const name of ['Erase', 'Erase everything']) await button(page, name).press('Enter');
  await expectReadout(page, 'games', 0);
  await button(page, 'Paste').click();
  await page.keyboard.type('{Me} #switches 10:15 ');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('textbox')).toHaveValue(/10:15 \[Paste 1: [\d,]+ characters]$/);
  await button(page, 'Bring it in').click();
  await expectReadout(page, 'games', 1500);
});

test('export, wipe and import restore everything, and a second import changes nothing', async ({ page }) => {
  await page.goto('/?board=cross');
  await pressCells(page, CROSS_SOLUTION);
  await expectState(page, 'won');
  await page.goto('/?board=ring');
  await pressCells(page, [0, 1]);
  await button(page, 'Mute').click();
  await page.goto('/stats/');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const file = await download.path();

  await button(page, 'Erase').click();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expectReadout(page, 'games', 1);
  await button(page, 'Erase').click();
  await button(page, 'Erase everything').click();
  await expectReadout(page, 'games', 0);
  await expect(button(page, 'Mute')).toBeVisible();

  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({ name: 'big.json', mimeType: 'application/json', buffer: Buffer.alloc(50_000_001, ' ') });
  await expect(page.getByRole('main').getByRole('alert')).toContainText('over 50 MB');
  await picker.setInputFiles(file);
  await expectReadout(page, 'games', 1);
  await expect(button(page, 'Unmute')).toBeVisible();
  await expect(page.getByText('Imported 1 new result')).toBeVisible();
  await picker.setInputFiles(file);
  await expect(page.getByText('Nothing new')).toBeVisible();
  await page.goto('/');
  await expectReadout(page, 'presses', 2);
});
