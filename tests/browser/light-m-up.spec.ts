import { button, expect, expectReadout, expectState, expectUsable, openWithoutFramework, test } from './support';

test.use({ translated: true });

// The seed "lamp" hides 5421, or 5422 with repeats.
const LAMP = '/light-m-up/?seed=lamp';

async function open(page, link = LAMP) {
  await page.goto(link);
  await expectState(page, 'playing');
}

const play = (page, ...guesses) => page.keyboard.type(guesses.map((guess) => `${guess}\n`).join(''));
const expectRows = (page, count) => expect(page.locator('[data-exact]')).toHaveCount(count);
const draftOf = (page) =>
  page.locator('[data-cell]').evaluateAll((cells) => cells.map((cell) => cell.dataset.value).join(''));

async function inspectDialog(page, name) {
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectUsable(page);
  await page.keyboard.press('Escape');
}

test('is accessible and fits the smallest phone while playing', async ({ page }) => {
  await open(page);
  await expectUsable(page);
  await play(page, '1234', '3456');
  await page.keyboard.type('c2143');
  await expect(page.locator('[data-contradicted]')).toHaveCount(1);
  await expectUsable(page);
  await page.keyboard.press('Backspace');
  await play(page, '2');
  await expect(page.locator('main [role=alert]')).toContainText('Purple is repeated');
  await expectUsable(page);
  for (const name of ['Rules', 'Menu', 'Give up', 'New game']) await inspectDialog(page, name);
});

test('is accessible and fits the smallest phone after a win, a loss and a bad link', async ({ page }) => {
  await open(page);
  await play(page, '1234', '5421');
  await expectState(page, 'won');
  await expectUsable(page);
  await open(page, `${LAMP}&repeats=1`);
  await play(page, ...Array(9).fill('1111'));
  await expectState(page, 'lost');
  await expectUsable(page);
  for (const name of ['Review', 'Share']) await inspectDialog(page, name);
  await page.goto(`${LAMP}&repeats=2`);
  await expect(page.locator('main [role=alert]')).toBeVisible();
  await expectUsable(page);
});

test('keeps the board in one place from the prerendered page to the win', async ({ page }) => {
  const place = () => page.locator('[aria-label=Board]').boundingBox();
  const release = await openWithoutFramework(page, LAMP);
  await expect(page.locator('main[data-state], button:enabled')).toHaveCount(0);
  const box = await place();
  release();
  await expectState(page, 'playing');
  expect(await place()).toEqual(box);
  await play(page, '1234', '5421');
  await expectState(page, 'won');
  expect(await place()).toEqual(box);
});

test('can be won with Tab, Space and Enter alone', async ({ page }) => {
  await open(page);
  const reach = async (name) => {
    const isFocused = () => button(page, name).evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 30 && !(await isFocused()); tabs++) await page.keyboard.press('Tab');
    await expect(button(page, name)).toBeFocused();
  };
  const pick = async (names) => {
    for (const name of names) {
      await reach(name);
      await page.keyboard.press('Space');
    }
  };
  await pick(['Pink', 'Purple', 'Blue', 'Green', 'Plug in and check row 1']);
  await expect(page.locator('main [role=status]')).toHaveText('Row 1: 0 in the right place, 3 in the wrong place.');
  await expect(page.getByRole('group', { name: 'Board' })).toBeFocused();
  await pick(['Yellow', 'Green', 'Purple', 'Pink']);
  await page.keyboard.press('Enter');
  await expectState(page, 'won');
  await reach('New game');
  await page.keyboard.press('Enter');
  await expectState(page, 'playing');
});

test('comes back as it was after a reload in every state', async ({ page }) => {
  await open(page);
  await play(page, '1234');
  await page.keyboard.type('54');
  await open(page, '/light-m-up/');
  await expectRows(page, 1);
  expect(await draftOf(page)).toBe('5400');
  await play(page, '21');
  await page.reload();
  await expectState(page, 'won');
  await expectReadout(page, 'wins', 1);

  await open(page, '/light-m-up/?seed=abc');
  await play(page, '1234');
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
  await page.reload();
  await expectState(page, 'lost');
  await expectReadout(page, 'losses', 1);
});

test('loses no tap and spends no extra row when taps come faster than frames', async ({ page }) => {
  await open(page);
  const burst = (labels) =>
    page.evaluate((names) => names.forEach((name) => document.querySelector(`[aria-label="${name}"]`).click()), labels);
  await burst(['Pink', 'Orange', 'Remove', 'Purple', 'Blue', 'Green', 'Yellow', 'Yellow']);
  await expect.poll(() => draftOf(page)).toBe('1234');
  await burst(Array(5).fill('Plug in and check row 1'));
  await expectRows(page, 1);
  await page.keyboard.type('h\n');
  await expectRows(page, 2);
});

test('shares one attempt between two tabs on one code', async ({ page, context }) => {
  await open(page);
  const other = await context.newPage();
  await open(other);
  await play(page, '1234', '5412');
  await expectRows(other, 2);
  await play(other, '5421');
  await expectState(page, 'won');
  await expectReadout(page, 'wins', 1);
  await expectReadout(page, 'best', 3);
});
