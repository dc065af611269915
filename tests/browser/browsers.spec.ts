// Browsers as people set them up. The specs of each game also run translated, and try large text on every screen.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { filesUnder } from '../../scripts/site/settings.js';
import { layoutFaults } from './layout-faults.js';
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectReadout,
  expectState,
  open,
  openWithoutFramework,
  setDefaultFont,
  test,
  valuesOf,
} from './support';
import { translatePage } from './translator.js';

const NEEDS = /JavaScript.*Safari or iOS 16\.4/;

test('a page that is translated while it runs keeps working, and keeps its names', async ({ page }) => {
  await page.goto('/editor/?board=cross');
  await expectState(page, 'editing');
  await page.evaluate(translatePage);
  await cell(page, 0).click();
  await expect(page.locator('[data-verdict]')).toContainText('Keep drawing');
  await button(page, 'All dark').click();
  await expectReadout(page, 'par', 15);
  await expect(button(page, 'Undo').locator('font')).toHaveCount(2);
  await expect(page.getByLabel('Switches, home').locator('font')).toHaveCount(0);

  await button(page, 'Undo').focus();
  for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
  await expectReadout(page, 'par', 4);

  await page.goto('/?board=ring');
  await expectState(page, 'playing');
  await page.evaluate(translatePage);
  await button(page, 'Hint').click();
  await button(page, 'Show solution').click();
  await button(page, 'Stop').click();
  await expect(button(page, 'Stop')).toHaveCount(0);
});

test('every page opts out of Dark Reader and says what it needs, and the site opts out of Jekyll', () => {
  const files = filesUnder('out');
  const pages = files.filter((file) => file.endsWith('.html')).map((file) => readFileSync(file, 'utf8'));
  expect(pages.length).toBeGreaterThan(14);
  for (const html of pages) {
    expect(html.split('</head>')[0]).toContain('<meta name="darkreader-lock"');
    expect(html).toMatch(NEEDS);
  }
  expect(files).toContain(path.join('out', '.nojekyll'));
});

test('text follows the default font: in full where there is room, and furthest where it can scroll', async ({
  page,
}) => {
  await page.goto('/?board=ring');
  await button(page, 'Rules').click();
  const sizeOf = (selector) => page.locator(selector).evaluate((element) => getComputedStyle(element).fontSize);
  for (const [width, height, font, game, rules] of [
    [360, 500, 16, 16, 16],
    [360, 640, 24, 18, 24],
    [360, 640, 32, 18, 24],
    [1280, 720, 32, 32, 32],
  ]) {
    await Promise.all([setDefaultFont(page, font), page.setViewportSize({ width, height })]);
    await expect.poll(() => Promise.all([sizeOf('main'), sizeOf('dialog')])).toEqual([`${game}px`, `${rules}px`]);
  }
});

test('the check of large text sees text that is cut off or overlaps', async ({ page }) => {
  await page.setContent(`<!doctype html><p class="box" style="width:1em;overflow:hidden">Long</p>
    <p style="position:absolute;top:5em">One</p><p style="position:absolute;top:5em;width:200vw">Two</p>`);
  expect(await page.evaluate(layoutFaults)).toEqual([
    'html scrolls sideways',
    '"Long" does not fit in .box',
    '"One" lies over "Two"',
  ]);
});

test('keys work on a Russian layout, and steer by place on AZERTY', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const press = (key, code, modifiers = 0) =>
    session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
  await page.goto('/quadulo/?board=1110-0000-1011-1101');
  await expectState(page, 'playing');
  const start = await valuesOf(page);
  await cell(page, 2).click();
  await press('q', 'KeyA');
  await expect(cell(page, 1)).toBeFocused();
  await press('я', 'KeyZ', 2);
  await expect.poll(() => valuesOf(page)).toBe(start);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what it needs', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByText(NEEDS)).toBeInViewport({ ratio: 1 });
  });
});

test('a browser that cannot read a static block is told what is needed, and no other is', async ({
  page,
  browser,
  site,
}) => {
  await page.goto('/simon/');
  await expectState(page, 'off');
  await expect(page.getByText(NEEDS)).toHaveCount(0);

  // To Safari before 16.4, those words are a syntax error.
  const old = await browser.newPage({ bypassCSP: true });
  await old.route('**/*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('static{', 'static{)') });
  });
  await old.goto(`${site.url}simon/`, { waitUntil: 'networkidle' });
  await expect(old.getByText(NEEDS)).toBeInViewport({ ratio: 1 });
  await expect(button(old, 'Menu')).toBeDisabled();
  await old.close();
});

test('the message for old browsers goes, and nothing else does, if an extension has added to the page', async ({
  page,
}) => {
  await page.route('**/simon/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace(/<body[^>]*>/, '$&<extension-bar></extension-bar>'),
    });
  });
  const release = await openWithoutFramework(page, '/simon/');
  await expect(page.locator('extension-bar')).toHaveCount(1);
  await expect(page.getByText(NEEDS)).toHaveCount(0);
  release();
  await expectState(page, 'off');
});

test('real Web Audio is suspended by Mute and by two idle minutes, and runs again after a tap', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  const expectAudio = (state) => expect.poll(() => page.evaluate(() => window.audio?.state)).toBe(state);
  await open(page, '/?board=ring');
  await cell(page, 0).click();
  await expectAudio('running');
  await page.clock.fastForward('02:00');
  await expectAudio('suspended');
  await cell(page, 1).click();
  await expectAudio('running');
  await button(page, 'Mute').click();
  await expectAudio('suspended');
});

test('what another app shares is opened, or shown with the reason why not', async ({ page, site }) => {
  const { share_target: target } = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  const share = (text) => page.goto(`${target.action}?${new URLSearchParams({ [target.params.text]: text })}`);
  await share('Beat me on levels/daily\nhttps://example.org/games/?level=12');
  await expect(page).toHaveURL(`${site.url}?level=12`);
  await expectState(page, 'playing');

  await share('Hello');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not a link');
  await expect(page.getByRole('textbox')).toHaveValue('Hello');
  await expectAccessible(page);
  await page.getByRole('textbox').fill(site.url);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(site.url);
});
