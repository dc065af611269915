import { button, cell, expect, expectAccessible, expectReadout, expectState, test, valuesOf } from './support';

test.use({ translated: true });

const field = (page, name) => page.getByLabel(name, { exact: true });
const verdict = (page) => page.locator('[data-verdict]');
const dots = (page) => page.locator('[data-cell][data-marked]');

async function open(page, query = '') {
  await page.goto(`/editor/${query}`);
  await expectState(page, 'editing');
}

async function openRules(page) {
  if (await field(page, 'Rows').isHidden()) await page.locator('summary').click();
}

test('a phone shows the board first, and the starts or the verdict above the home indicator', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  for (const [width, height, top, bottom] of [
    [320, 568, 0, 0],
    [390, 844, 47, 34],
  ]) {
    await page.setViewportSize({ width, height });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top, bottom } });
    for (const [query, names] of [
      ['', ['Turning cubes']],
      ['?board=000-000-000&goal=off', height > 568 ? ['Show solution', 'Undo'] : ['Show solution']],
    ]) {
      await open(page, query);
      await expect(field(page, 'Rows')).toBeHidden();
      for (const name of names) {
        const box = await button(page, name).boundingBox();
        expect(box.y + box.height, `${name} at ${width}`).toBeLessThanOrEqual(height - bottom);
      }
    }
  }
  await openRules(page);
  await expectAccessible(page);
});

test('wires, dials and a honeycomb’s proof are accessible', async ({ page }) => {
  await open(page);
  await button(page, 'Turning cubes').click();
  await field(page, 'Wires').press('Space');
  await cell(page, 1).press('Space');
  await expect(cell(page, 1)).toHaveAccessibleDescription(
    /^Changes row 1, column 1; row 1, column 2; row 1, column 3$/,
  );
  await expectAccessible(page);
  await open(page, '?board=hex-000-0000-00000-0000-000&states=4');
  await expect(verdict(page)).toContainText('only in fours');
  await expectAccessible(page);
});

test('drawing is calm, and the proof comes when asked for', async ({ page }) => {
  await open(page);
  await cell(page, 0).click();
  await expect(verdict(page)).toContainText('Keep drawing');
  await expect(dots(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Show why').click();
  await expect(verdict(page)).toContainText('Count the lit diamonds: 1, an odd number');
  await expectAccessible(page);
  await button(page, 'Repair: change 1 outlined light').click();
  await expect(button(page, 'Show solution')).toBeVisible();
});

test('another goal hides the answer, so it gives no help unasked', async ({ page }) => {
  // The tap makes a board that can be turned all off, but never all on.
  await open(page, '?board=011-0h0-000&states=3');
  await cell(page, 0).click();
  await button(page, 'Show why').click();
  await openRules(page);
  await field(page, 'Goal is all off').click();
  await expect(button(page, 'Show solution')).toBeVisible();
  await expect(dots(page)).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['switches:drawings']);
});

test('a solution is ticked off without editing the puzzle, through a stray tap and a reload', async ({ page }) => {
  await open(page, '?board=010-111-010&goal=off');
  await expectReadout(page, 'par', 1);
  await button(page, 'Show solution').click();
  await expect(verdict(page)).toContainText('That turns every light off');
  await cell(page, 0).click();
  expect(await valuesOf(page)).toBe('010111010');
  await cell(page, 4).click();
  await expect(verdict(page)).toContainText('You did it!');
  await expectAccessible(page);
  await page.reload();
  await expect(verdict(page)).toContainText('You did it!');
  expect([await valuesOf(page), new URL(page.url()).search]).toEqual(['000000000', '?board=010-111-010&goal=off']);
  await button(page, 'Hide solution').click();
  expect(await valuesOf(page)).toBe('010111010');
});

test('the starts set size, holes and goal, and holes are cut and filled by keyboard', async ({ page }) => {
  await open(page);
  await button(page, 'Ring of eight').click();
  await expectReadout(page, 'par', 8);
  await field(page, 'Cut holes').check();
  await page.getByRole('button', { name: 'row 2, column 2, hole' }).press('Space');
  await expectReadout(page, 'par', 5);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Space');
  await expect(page).toHaveURL(/board=0h0-000-000$/);
  await expectAccessible(page);
  await button(page, 'Classic toy').click();
  await expect(page).toHaveURL(/board=(00000-){4}00000&goal=off$/);
});

test('a board with too many solutions leads from its link to the editor, which owns up', async ({ page }) => {
  await page.goto(`/?board=knight-${Array(9).fill('000000000').join('-')}&wrap=1`);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('too many solutions to play: 16,777,216');
  await page.getByRole('link', { name: 'Solve it in the editor' }).click();
  await expect(verdict(page)).toContainText('may not be the shortest');
  await expect(button(page, 'Play')).toBeDisabled();
  await cell(page, 0).click();
  await expect(verdict(page)).toContainText('Repair: change 1 light');
});

test('the paste box keeps the goal, swaps a guess, and follows the rules and the board', async ({ page }) => {
  await open(page, '?board=000-000-000&goal=off');
  const [box, main] = [field(page, 'Paste a board'), page.getByRole('main')];
  await box.fill('●○●\n○○●\n●●○');
  await expect(main).toContainText('Took “●” as lit, “○” as dark.');
  await button(page, 'Swap lit and dark').click();
  await expect(page).toHaveURL(/board=010-110-001&goal=off$/);

  await box.fill('012\n120\n201');
  await expect(page).toHaveURL(/board=012-120-201&states=3&goal=off$/);
  await openRules(page);
  await field(page, 'Four states').check();
  await expect(page).toHaveURL(/board=012-120-201&states=4&goal=off$/);

  await cell(page, 0).click();
  await expect(main).not.toContainText('Read as');
  await button(page, 'Read it again').click();
  await expect(main).toContainText('Read as 3×3 · four states');
});
