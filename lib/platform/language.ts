// Holds the translator that the page's views use, and changes it when the player chooses another language.
import * as v from 'valibot';
import { compileEnglish, english } from '@/lib/shared/english';
import { type Language, LANGUAGES, matchLanguage } from '@/lib/shared/languages';
import { type Message, msg } from '@/lib/shared/messages';
import { createTranslator, type Translator } from '@/lib/shared/translator';
import { quote } from '@/lib/shared/words';
import { chooseLanguage, forgetLinkLanguage, languageInLink, loadCatalogue } from './language-choice';
import { preference } from './preferences';
import { createStore, notifyOnce } from './store';

/** It starts in English, because the pages are prerendered in English. */
export const translator = createStore<Translator>(english);

/** The chosen language, while its catalogue cannot be had. */
export const missingLanguage = createStore<Language | undefined>(undefined);

const setting = preference('language', v.string(), '');

/** Switches to the chosen language. If its catalogue cannot be had, the page stays in the language that it has. */
async function switchToChosenLanguage(): Promise<void> {
  const language = chooseLanguage();
  if (language === translator.get().language) return missingLanguage.set(undefined);
  const catalogue = await loadCatalogue(language).catch(() => undefined);
  // The player may have chosen again during the download.
  if (language !== chooseLanguage()) return;
  missingLanguage.set(catalogue ? undefined : language);
  if (catalogue) translator.set(createTranslator(language, catalogue, compileEnglish));
}

export function setLanguage(language: Language): void {
  forgetLinkLanguage();
  setting.set(language);
}

/** Follows the setting, in this tab or another, and the browser's languages. Call it once for each page. */
export function followLanguage(): void {
  const tag = languageInLink();
  if (tag && !matchLanguage(tag)) {
    notifyOnce(msg('This link asks for the language {tag}, which the games do not have.', { tag: quote(tag) }));
  }
  const follow = (): void => void switchToChosenLanguage();
  setting.subscribe(follow);
  window.addEventListener('languagechange', follow);
  window.addEventListener('online', follow);
  follow();
}

export const describeMissingLanguage = (language: Language): Message =>
  msg('{language} could not load. Check your connection.', { language: LANGUAGES[language].name });
