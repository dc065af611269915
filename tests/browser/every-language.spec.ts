// Changes the language on every screen, as another tab's Settings would, and looks for English and for text that is cut
// off on the smallest phone. Each tour then goes on from where it was, so a change that lost anything would fail it.
import compile from 'icu-minify/compile';
import { LANGUAGE_TAGS } from '@/lib/shared/languages';
import { messageKeyOf } from '@/lib/shared/message-key.js';
import { extractMessages } from '../../scripts/languages/extract.js';
import { layoutFaults } from './layout-faults.js';
import { plainWords, toPseudo } from './pseudo-language.js';
import { changeLanguage, expect, test } from './support';
import { TOUR_DATE, TOURS } from './tours';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

test.describe.configure({ mode: 'parallel' });

function pseudoCatalogue() {
  const messages = [...extractMessages().values()];
  return Object.fromEntries(
    messages.map(({ source, context }) => [messageKeyOf(source, context), toPseudo(compile(source))]),
  );
}

/** Runs in the page. A game must show its board and all of its controls at once. */
const gameScrolls = () =>
  !!document.querySelector('.game-layout') && document.documentElement.scrollHeight > innerHeight;

async function faultsOf(page) {
  const [faults, scrolls] = await Promise.all([page.evaluate(layoutFaults), page.evaluate(gameScrolls)]);
  return scrolls ? [...faults, 'the game scrolls'] : faults;
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every screen is translated and fits, in every language`, async ({ page }) => {
    test.slow();
    const faults = [];
    await page.clock.install({ time: TOUR_DATE });
    await page.addInitScript((json) => (window.pseudo = json), JSON.stringify(pseudoCatalogue()));

    await tour(page, async (screen) => {
      const note = (language, found) => faults.push(...found.map((fault) => `${screen}, ${language}: ${fault}`));
      // The pseudo-language stands in for Russian, whose dates and lists have no Latin letters to be taken for English.
      await page.evaluate(() => void ((window.catalogues ??= {}).ru = Promise.resolve(JSON.parse(window.pseudo))));
      await changeLanguage(page, 'ru');
      note('untranslated', await page.evaluate(plainWords));
      note('pseudo', await faultsOf(page));
      await page.evaluate(() => delete window.catalogues.ru);

      for (const language of LANGUAGE_TAGS.filter((tag) => tag !== 'en')) {
        await changeLanguage(page, language);
        note(language, await faultsOf(page));
      }
      // The tour finds its buttons by their English names.
      await changeLanguage(page, 'en');
    });
    expect(faults).toEqual([]);
  });
}
