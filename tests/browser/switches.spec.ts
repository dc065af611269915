import { chase } from '@/lib/switches/chase';
import { levelPuzzle } from '@/lib/switches/puzzle';
import { PLAIN } from '@/lib/switches/rules';
import { shortestSolution } from '@/lib/switches/solver';
import { CROSS_SOLUTION } from '../switches/support';
import {
  button,
  expect,
  expectAccessible,
  expectReadout,
  expectState,
  expectUsable,
  open,
  pressCells,
  test,
  valuesOf,
} from './support';

test.use({ translated: true });

test('each screen is accessible and fits the smallest phone', async ({ page }) => {
  const check = async (state) => {
    await expectState(page, state);
    await expectUsable(page);
  };
  await page.goto('/');
  await check('idle');
  await page.goto('/?board=01111-11111-11111-11111-11111');
  await check('idle');
  await page.goto('/?level=60&beat=40');
  await check('playing');
  await button(page, 'Hint').click();
  await check('playing');
  await page.goto('/?board=knight-h000h-00000-00h00-00000-h000h&wrap=1&states=3&beat=40');
  await check('playing');
  await page.goto('/?level=70');
  await check('playing');
  await page.goto('/?board=cross&beat=8');
  await pressCells(page, [0, 0, ...CROSS_SOLUTION]);
  await check('won');
});

test('advice, the table and a reply to a challenge are accessible and fit the smallest phone', async ({ page }) => {
  await pressCells(await open(page, '/?level=21'), Array(12).fill(0));
  await expect(page.getByText('Stuck?')).toBeVisible();
  await expectUsable(page);
  await pressCells(await open(page, '/?level=10'), chase(levelPuzzle(10).start));
  await expectUsable(page);
  await button(page, 'Show the table').click();
  await expectAccessible(page);
  await pressCells(await open(page, '/?board=cross'), CROSS_SOLUTION);
  await page.goto('/?board=cross&beat=6');
  await expect(page.getByText('You: 4 · Friend: 6')).toBeVisible();
  await expectUsable(page);
});

test('Levels fits in two screens of the smallest phone until a chapter is opened', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await pressCells(await open(page, '/?level=2'), [0]);
  await page.goto('/levels/');
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(2 * 568);
  await page.getByRole('heading', { name: 'First light' }).click();
  await expect(page.getByRole('link', { name: /^2 Hourglass .*In progress/ })).toBeVisible();
  await expectAccessible(page);
});

test('each dialog is accessible, and gives the focus back', async ({ page }) => {
  await page.goto('/?board=cross');
  await pressCells(page, [0, 0, ...CROSS_SOLUTION]);
  for (const names of [['Rules'], ['Review'], ['Share'], ['Menu'], ['Menu', 'Open a link']]) {
    for (const name of names) await button(page, name).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, names[0])).toBeFocused();
  }
});

for (const path of [
  '/levels/',
  '/daily/',
  '/free/',
  '/stats/',
  '/games/',
  '/move/',
  '/editor/',
  '/editor/?board=0111-1111-1111-1111',
  '/editor/?board=x',
  '/nowhere/',
]) {
  test(`${path} is accessible`, async ({ page }) => {
    await page.goto(path);
    await expect(button(page, 'Menu')).toBeEnabled();
    await expectAccessible(page);
  });
}

test('each lesson is accessible and fits the smallest phone', async ({ page }) => {
  for (const lesson of [1, 2, 3, 4, 5]) {
    await page.goto(`/learn/?lesson=${lesson}`);
    await expectState(page, 'playing');
    await expectUsable(page);
  }
});

test('Undo takes back a stray Restart in a lesson', async ({ page }) => {
  await page.goto('/learn/?lesson=2');
  await expectState(page, 'playing');
  const start = await valuesOf(page);
  await pressCells(page, [5, 7]);
  const played = await valuesOf(page);
  await page.keyboard.press('r');
  await expect.poll(() => valuesOf(page)).toBe(start);
  await button(page, 'Undo').click();
  await expect.poll(() => valuesOf(page)).toBe(played);
});

test('a game can be won from the accessibility tree and the keyboard alone', async ({ page }) => {
  await page.goto('/');
  await expectState(page, 'idle');
  await page.keyboard.press('n');
  const tree = await page.getByRole('grid').ariaSnapshot();
  const lights = [...tree.matchAll(/button "row \d, column \d, (lit|dark)"/g)].map(([, light]) =>
    Number(light === 'lit'),
  );
  let at = 0;
  for (const cell of shortestSolution({ ...PLAIN, lights })) {
    await page.keyboard.press('Home');
    for (let row = Math.floor(at / 5); row < Math.floor(cell / 5); row++) await page.keyboard.press('ArrowDown');
    for (let column = 0; column < cell % 5; column++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    at = cell;
  }
  await expect(page.getByRole('main').getByRole('status')).toHaveText(/Victory in \d+ presses, par \d+\. 3 stars/);
});

test('arrows step over a hole, and a screen reader is told of it', async ({ page }) => {
  await page.goto('/?board=000-0h0-000');
  await expectState(page, 'playing');
  await page.getByRole('button', { name: 'row 2, column 1' }).press('ArrowRight');
  const beyond = page.getByRole('button', { name: 'row 2, column 3' });
  await expect(beyond).toBeFocused();
  await expect(beyond).toHaveAccessibleDescription('Hole left');
  await expect(page.getByRole('gridcell', { name: 'row 2, column 2, hole' })).not.toHaveAttribute('data-cell');
});

for (const forcedColors of ['none', 'active']) {
  test(`lit is at least 3:1 against dark, with forced colours ${forcedColors}`, async ({ page }) => {
    await page.emulateMedia({ forcedColors });
    await page.goto('/?board=cross');
    await expectState(page, 'playing');
    const [lit, dark] = await page.locator('[data-cell]').evaluateAll((cells) =>
      cells.slice(0, 2).map((cell) => {
        const channels = getComputedStyle(cell, '::before').backgroundColor.match(/\d+/g);
        const [red, green, blue] = channels.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
      }),
    );
    expect((lit + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(3);
  });
}

test('very fast tapping loses no press, and none counts after the win', async ({ page }) => {
  await page.goto('/?board=cross');
  await expectState(page, 'playing');
  const taps = [...Array(200).fill(0), ...CROSS_SOLUTION, 0, 1];
  await page
    .locator('[data-cell]')
    .evaluateAll((cells, indexes) => indexes.forEach((index) => cells[index].click()), taps);
  await expectState(page, 'won');
  await expectReadout(page, 'presses', 204);
});
