import { QUERY } from '../quadulo/known';
import { button, cell, expect, expectReadout, expectState, pressCells, test, valuesOf } from './support';

const IMPOSSIBLE = '/?board=01111-11111-11111-11111-11111';
const TOO_SMALL = '/?board=00-00';

const problem = (page) => page.getByRole('main').getByRole('alert');

/** A bad link, part of its message, the button or link that leads on, and the state of the page after that. */
const WAYS_OUT = [
  ['/?level=900', 'from 1 to', 'New game', 'playing'],
  [IMPOSSIBLE, 'unsolvable', 'See why in the editor', 'editing'],
  [TOO_SMALL, '3 to 9 lights a side', 'Solve it in the editor', 'editing'],
  ['/ladder/?seed=', 'is empty', 'Play a ladder', 'playing'],
  ['/learn/?lesson=9', 'from 1 to 5', 'Start at lesson 1', 'playing'],
  ['/editor/?board=x', 'malformed', 'Draw a new board', 'editing'],
  ['/light-m-up/?seed=', 'is empty', 'Play without the link', 'playing'],
  ['/light-m-up/?repeats=0&match=', 'no usable name', 'Play without the link', 'hiding'],
  ['/quadulo/?board=1110', '1 row', 'New game', 'playing'],
  ['/simon/?levels=2', '5 or more', 'Play without the link', 'idle'],
  ['/simon/?levels=turns-9&seed=a', '2 to 4 players', 'Play without the link', 'idle'],
  ['/smashicon/?interval=7', 'in hundreds', 'Practice', 'playing'],
];

for (const [link, message, name, state] of WAYS_OUT) {
  test(`${name} leads on from ${link}, and a reload does not go back to it`, async ({ page }) => {
    await page.goto(link);
    await expect(problem(page)).toContainText(message);
    // Quadulo has a second New game, in its row of tools.
    await button(page, name).or(page.getByRole('link', { name })).first().click();
    await expectState(page, state);
    await expect(problem(page)).toHaveCount(0);
    await page.reload();
    await expect(page.locator('main')).toHaveAttribute('data-state');
    await expect(problem(page)).toHaveCount(0);
  });
}

test('Resume leads from a bad link to the unfinished game of Quadulo', async ({ page }) => {
  await page.goto(`/quadulo/?${QUERY}`);
  await expectState(page, 'playing');
  await pressCells(page, [0]);
  await page.goto('/quadulo/?board=1110');
  await button(page, 'Resume').click();
  await expectReadout(page, 'cleared', 1);
  await expect(problem(page)).toHaveCount(0);
});

test('Start at lesson 1 gives the keyboard to the board', async ({ page }) => {
  await page.goto('/learn/?lesson=9');
  await button(page, 'Start at lesson 1').press('Enter');
  await expect(page.getByRole('heading', { name: 'Order and pairs' })).toBeVisible();
  await expect(cell(page, 0)).toBeFocused();
});

test('a lesson’s message about its link stays away once a press has been made and undone', async ({ page }) => {
  await page.goto('/learn/?lesson=9');
  await expect(problem(page)).toBeVisible();
  const start = await valuesOf(page);
  await pressCells(page, [0]);
  await expect.poll(() => valuesOf(page)).not.toBe(start);
  await button(page, 'Undo').click();
  await expect.poll(() => valuesOf(page)).toBe(start);
  await expect(problem(page)).toHaveCount(0);
});

test('a shared message with no link in it can be corrected', async ({ page }) => {
  await page.goto('/games/?text=hello');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not a link');
  await page.getByRole('textbox').fill('?level=2');
  await button(page, 'Open').click();
  await expectState(page, 'playing');
});

test('All games leads on from a page that does not exist', async ({ page }) => {
  await page.goto('/nowhere/');
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.getByRole('heading', { name: 'Games', exact: true })).toBeVisible();
});
