// How a page chooses, loads and changes its language.
import { readFileSync } from 'node:fs';
import { LANGUAGE_TAGS, LANGUAGES } from '@/lib/shared/languages';
import { parseTranslations } from '../../scripts/languages/po.js';
import {
  button,
  cell,
  changeLanguage,
  denyStorage,
  expect,
  expectAccessible,
  expectReadout,
  expectState,
  open,
  openWithoutFramework,
  pressCells,
  test,
} from './support';
import { translatePage } from './translator.js';

const say = (language, source) =>
  language === 'en' ? source : parseTranslations(readFileSync(`languages/${language}.po`, 'utf8')).get(source);

async function expectLanguage(page, language) {
  await expect(button(page, say(language, 'Menu'))).toBeEnabled();
  await expect(page.locator('html:not([data-awaits-words])')).toHaveAttribute('lang', language);
}

/** Chooses a language in Settings, and leaves the menu open. */
async function choose(page, from, to) {
  if ((await page.getByRole('dialog').count()) === 0) await button(page, say(from, 'Menu')).click();
  await page.getByLabel(say(from, 'Language'), { exact: true }).selectOption({ label: LANGUAGES[to].name });
}

const setBrowserLanguages = (page, languages) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, 'languages', { value, configurable: true }),
    languages,
  );

test('the browser’s first known language is used, unless a link or the setting says otherwise', async ({
  page,
  context,
}) => {
  await setBrowserLanguages(context, ['it-IT', 'es-MX', 'en']);
  await page.goto('/levels/');
  await expectLanguage(page, 'es');
  await expect(page).toHaveTitle(`${say('es', 'Levels')} · Switches`);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await page.goto('/?level=12&amp;LANG=en.');
  await expect(button(page, 'Hint')).toBeEnabled();
  await page.goto('/games/');
  await expectLanguage(page, 'en');
  const other = await context.newPage();
  await other.goto('/games/');
  await expectLanguage(other, 'es');

  await page.goto('/games/?lang=de');
  await choose(page, 'de', 'ja');
  await expectLanguage(other, 'ja');
  await page.reload();
  await expectLanguage(page, 'ja');
});

test('a language that the games lack gets English, which the browser can translate', async ({ page }) => {
  await setBrowserLanguages(page, ['it']);
  await open(page, '/?level=12&lang=klingon');
  await expect(page.getByText('This link asks for the language “klingon”')).toBeVisible();
  await expectLanguage(page, 'en');
  await page.evaluate(translatePage);
  await changeLanguage(page, 'fr');
  await expect(button(page, say('fr', 'Undo'))).toBeVisible();
});

test('the first board takes presses before its language has arrived, and no English is seen', async ({ page }) => {
  let releaseWords;
  const wordsReleased = new Promise((resolve) => (releaseWords = resolve));
  await page.route('**/ar.json', (route) => wordsReleased.then(() => route.continue()));
  await page.addInitScript(() => {
    window.seen = new Set();
    (function watch() {
      for (const element of document.querySelectorAll('body *:not([translate=no])')) {
        const text = element.childElementCount === 0 ? element.textContent : '';
        const isPainted = getComputedStyle(element).webkitTextFillColor !== 'rgba(0, 0, 0, 0)';
        if (/\p{L}/u.test(text) && element.checkVisibility() && isPainted) window.seen.add(text);
      }
      requestAnimationFrame(watch);
    })();
  });
  const releaseScripts = await openWithoutFramework(page, '/?level=12&lang=ar');
  await pressCells(page, [0, 1]);
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  releaseScripts();
  await expectReadout(page, 'presses', 2);
  releaseWords();
  await expectLanguage(page, 'ar');
  await expect.poll(() => page.evaluate(() => [...window.seen])).toContain(say('ar', 'Undo'));
  expect(await page.evaluate(() => [...window.seen].filter((text) => /[a-z]/i.test(text)))).toEqual([]);
  await expectAccessible(page);
});

test('before the framework has loaded, the lights and a failure to load are in the language', async ({ page }) => {
  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto('/?level=57&lang=ru');
  await expect(cell(page, 0)).toHaveAccessibleName(/^[^a-z{]+$/i);
  await expect(page.getByRole('alert')).toContainText(say('ru', 'The game could not load.'));
});

test('a language that cannot load says so in English, and comes when the network does', async ({ page }) => {
  await page.route('**/de.json', (route) => route.abort());
  await open(page, '/?level=12&lang=de');
  await expect(page.getByText('Deutsch could not load.')).toBeVisible();
  await expectLanguage(page, 'en');
  await page.unrouteAll();
  await page.evaluate(() => void window.dispatchEvent(new Event('online')));
  await expectLanguage(page, 'de');
});

test('a change of language keeps a game that only the page remembers', async ({ page }) => {
  await denyStorage(page, ['localStorage', 'sessionStorage', 'indexedDB']);
  await pressCells(await open(page, '/?level=12'), [0, 1, 2]);
  await button(page, 'Undo').click();
  await choose(page, 'en', 'ko');
  await page.keyboard.press('Escape');
  await button(page, say('ko', 'Redo')).click();
  await expectReadout(page, 'presses', 3);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('every language can be chosen after one visit, in the middle of a game', async ({ page, site }) => {
    await pressCells(await open(page, '/?level=12'), [0, 1]);
    await expect(page.getByText('Ready to play offline.')).toBeVisible();
    await site.stop();
    for (const [index, language] of LANGUAGE_TAGS.slice(1).entries()) {
      await choose(page, LANGUAGE_TAGS[index], language);
      await expect(page.getByRole('dialog', { name: say(language, 'Menu') })).toBeVisible();
    }
    await expectReadout(page, 'presses', 2);
    await page.goto('/quadulo/');
    await expectState(page, 'playing');
    await expectLanguage(page, LANGUAGE_TAGS.at(-1));
  });
});
