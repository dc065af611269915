// Every game's board in forced dark mode, on paper, under Edge's translator and in a split screen.
import { button, cell, expect, expectState, open, test } from './support';

/** Each game's link, and its board. */
const BOARDS = {
  Switches: ['/?board=ring', '.board[role=grid]'],
  'Switches with dials': ['/?level=126', '.board[role=grid]'],
  'Light ’m Up': ['/light-m-up/?seed=a', '.bulbs-board'],
  Quadulo: ['/quadulo/?board=1110-1010-0011-1011', '.quad-board'],
  Simon: ['/simon/?seed=a', '.simon-toy'],
  Smashicon: ['/smashicon/', '.smashicon-road'],
};

async function openBoard(page, [link, selector]) {
  await open(page, link);
  if (link.includes('light-m-up')) for (const key of ['1', '2', '3', '4', 'Enter', '5']) await page.keyboard.press(key);
  if (link.includes('smashicon')) {
    await button(page, 'Practice').click();
    await expectState(page, 'playing');
    await page.keyboard.press('p');
    await expectState(page, 'paused');
  }
  return page.locator(selector);
}

async function forceDarkMode(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
}

/** How light an element is, from 0 to 255, in each square of a grid that is laid over it. */
async function greysOf(locator, side) {
  const picture = [...(await locator.screenshot({ animations: 'disabled' }))];
  return locator.page().evaluate(
    async ([bytes, size]) => {
      const options = { resizeWidth: size, resizeHeight: size, resizeQuality: 'high' };
      const context = new OffscreenCanvas(size, size).getContext('2d');
      context.filter = 'grayscale(1)';
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)]), options), 0, 0);
      return [...context.getImageData(0, 0, size, size).data].filter((_, index) => index % 4 === 0);
    },
    [picture, side],
  );
}

test.use({ viewport: { width: 390, height: 760 }, contextOptions: { reducedMotion: 'reduce' } });

test.describe('forced dark mode, on a light system where no page can opt out,', () => {
  const PICTURES = { ...BOARDS, 'a thumbnail': ['/?level=71', '[role=img] > svg'] };
  for (const [name, scene] of Object.entries(PICTURES)) {
    test(`turns nothing in ${name} from light to dark or from dark to light`, async ({ page }) => {
      const board = await openBoard(page, scene);
      // The page behind the board is darkened, as the player wants, so it is made dark to begin with.
      await page.addStyleTag({ content: '.shell { background: #000 !important }' });
      const designed = await greysOf(board, 100);
      await forceDarkMode(page);
      const forced = await greysOf(board, 100);
      expect(forced).not.toEqual(designed);
      expect(forced.filter((grey, index) => Math.abs(grey - designed[index]) > 100)).toEqual([]);
    });
  }
});

test('forced dark mode leaves a lit pad of Simon bright, and its shape dark', async ({ page }) => {
  await forceDarkMode(page);
  await page.clock.install();
  await openBoard(page, BOARDS.Simon);
  // The pad stays lit for as long as the clock stands still.
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator('[data-pad="3"]').click();
  const greys = await greysOf(page.locator('[data-lit] .simon-shape'), 24);
  expect(Math.max(...greys)).toBeGreaterThan(230);
  expect(Math.min(...greys)).toBeLessThan(150);
});

test.describe('on paper', () => {
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('switches:preference:theme', '"dark"'));
  });

  /** Says whether the middle of a light is black or white, and then the same for the part of it round any dot. */
  async function inkOf(light) {
    const greys = await greysOf(light, 11);
    return [greys[5 * 11 + 5], greys[2 * 11 + 2]].map((grey) => (grey < 70 ? 'black' : grey > 235 ? 'white' : grey));
  }

  test('a level has black and white lights on a white page, and no buttons', async ({ page }) => {
    await open(page, '/?level=12');
    await page.emulateMedia({ media: 'print' });
    expect([await inkOf(cell(page, 0)), await inkOf(cell(page, 12))]).toEqual([
      ['black', 'black'],
      ['white', 'white'],
    ]);
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.getByRole('heading', { name: 'Boat' })).toBeVisible();
    await expect(page.locator('button:not([data-cell]):visible')).toHaveCount(0);
  });

  test('a solution has dots that show on either kind of light, and fits one page', async ({ page }) => {
    await open(page, '/editor/?board=ring');
    await button(page, 'Show solution').click();
    await page.emulateMedia({ media: 'print' });
    expect(await inkOf(page.locator('[data-marked][data-light=lit]').first())).toEqual(['black', 'white']);
    const [plain, dotted] = [cell(page, 0), page.locator('[data-marked][data-light=dark]').first()];
    const [without, withDot] = [await greysOf(plain, 40), await greysOf(dotted, 40)];
    expect(withDot.filter((grey, index) => grey - without[index] > 150).length).toBeGreaterThan(40);
    expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  test('every board keeps its backgrounds, which a browser would leave out', async ({ page }) => {
    await page.emulateMedia({ media: 'screen' });
    for (const scene of Object.values(BOARDS)) {
      const board = await openBoard(page, scene);
      await page.emulateMedia({ media: 'print' });
      await expect(board).toHaveCSS('print-color-adjust', 'exact');
      await page.emulateMedia({ media: 'screen' });
    }
  });
});

test('a translation by Edge into Arabic mirrors no board, palette, pad or lane', async ({ page }) => {
  const pieces = page.locator('[data-cell], [data-pad], .bulbs-bulb, .smashicon-player');
  const places = () => pieces.evaluateAll((all) => all.map((piece) => piece.getBoundingClientRect().x));
  for (const scene of Object.values(BOARDS)) {
    await openBoard(page, scene);
    const before = await places();
    expect(before).not.toEqual([]);
    await page.locator('[aria-label], [title], [alt]').evaluateAll((labelled) => {
      for (const { style } of labelled) Object.assign(style, { direction: 'rtl', textAlign: 'right' });
    });
    expect(await places(), scene[0]).toEqual(before);
  }
});

test.describe('in a split screen', () => {
  test.use({ viewport: { width: 360, height: 320 } });

  test('Light ’m Up’s legend is clear of its bulbs, also at the sizes where its rows change their layout', async ({
    page,
  }) => {
    await open(page, '/light-m-up/?seed=a');
    for (let width = 360; width <= 570; width += 30) {
      await page.setViewportSize({ width, height: 320 });
      const [bulbs, words, board] = await Promise.all(
        ['.bulbs-secret', '.bulbs-legend > :last-child', '.bulbs-board'].map((part) =>
          page.locator(part).boundingBox(),
        ),
      );
      expect(words.x, `${width} px`).toBeGreaterThanOrEqual(bulbs.x + bulbs.width);
      expect(words.x + words.width, `${width} px`).toBeLessThanOrEqual(board.x + board.width);
    }
  });

  test('Simon’s digits look the same as when nothing could cut them off', async ({ page }) => {
    await openBoard(page, BOARDS.Simon);
    const figures = page.locator('.simon-figures');
    await expect(figures).toContainText('0/20');
    await expect(page.locator('[data-readout=best]')).toBeVisible();
    const shown = await figures.screenshot();
    await page.addStyleTag({ content: '.simon-display * { overflow: visible !important }' });
    expect(shown.equals(await figures.screenshot())).toBe(true);
  });
});
