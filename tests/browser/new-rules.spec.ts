// Honeycombs, dials and wires in play.
import {
  button,
  cell,
  expect,
  expectReadout,
  expectUsable,
  open,
  openWithoutFramework,
  test,
  valuesOf,
} from './support';

const CUBES = '/?board=wired-22122&states=4&wires=0-1.2.3-0-3.4.5-0';

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a wired light shows what it changes while it is held, and sliding off presses nothing', async ({ page }) => {
    await open(page, '/?board=wired-000-000-111&wires=2.9-0-3-4-5-6-7-8-1.9');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y, width } = await cell(page, 0).boundingBox();
    const previewed = () => page.locator('[data-preview]').evaluateAll((all) => all.map(({ dataset }) => dataset.cell));
    await touch('touchStart', { x: x + 20, y: y + 20 });
    await expect.poll(previewed).toEqual(['1', '8']);
    await touch('touchMove', { x: x + 2.5 * width, y: y + 20 });
    await touch('touchEnd');
    await expect.poll(previewed).toEqual([]);
    await expectReadout(page, 'presses', 0);
    expect(await valuesOf(page)).toBe('000000111');
  });
});

test('the first frame plays a wired board, and a light with no wires takes no press', async ({ page }) => {
  const release = await openWithoutFramework(page, CUBES);
  await cell(page, 0).click();
  await cell(page, 1).click();
  expect(await valuesOf(page)).toBe('33222');
  release();
  await expectReadout(page, 'presses', 1);
  await expect(cell(page, 0)).toHaveAccessibleDescription('Cannot be pressed');
  await button(page, 'Hint').click();
  await expectUsable(page);
});

test('the arrows reach every light of a honeycomb of dials, which fits the smallest phone', async ({ page }) => {
  await open(page, '/?level=126');
  await expectUsable(page);
  await cell(page, 0).focus();
  const visited = new Set();
  for (const length of [3, 4, 5, 4, 3]) {
    await page.keyboard.press('Home');
    for (let column = 0; column < length; column++) {
      if (column > 0) await page.keyboard.press('ArrowRight');
      visited.add(await page.locator(':focus').getAttribute('data-cell'));
    }
    for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  }
  expect(visited.size).toBe(19);
});
