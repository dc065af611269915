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

/** The language that has been chosen, and how far its catalogue has got. Until it is ready, the old one stays. */
export const chosenLanguage = createStore<{ language: Language; state: 'loading' | 'ready' | 'failed' }>({
  language: 'en',
  state: 'loading',
});

const setting = preference('language', v.string(), '');

export const describeFailedLanguage = (language: Language): Message =>
  // Translators: The language is given in its own name, such as "Deutsch".
  msg('{language} could not load. Check your connection.', { language: LANGUAGES[language].name });

async function switchTo(language: Language): Promise<void> {
  chosenLanguage.set({ language, state: 'loading' });
  const catalogue = await loadCatalogue(language).catch(() => undefined);
  // The player may have chosen again during the download.
  if (language !== chosenLanguage.get().language) return;
  if (!catalogue) notifyOnce(describeFailedLanguage(language));
  else if (language !== translator.get().language)
    translator.set(createTranslator(language, catalogue, compileEnglish));
  chosenLanguage.set({ language, state: catalogue ? 'ready' : 'failed' });
}

function switchIfNeeded(): void {
  const [wanted, { language, state }] = [chooseLanguage(), chosenLanguage.get()];
  if (wanted !== language || state === 'failed') void switchTo(wanted);
}

export function setLanguage(language: Language): void {
  forgetLinkLanguage();
  setting.set(language);
}

/** Follows the setting, in this tab or another, and the browser's languages, until the returned function is called. */
export function followLanguage(): () => void {
  const tag = languageInLink();
  if (tag && !matchLanguage(tag)) {
    notifyOnce(msg('This link asks for the language {tag}, which the games do not have.', { tag: quote(tag) }));
  }
  void switchTo(chooseLanguage());

  const listening = new AbortController();
  for (const type of ['languagechange', 'online']) {
    window.addEventListener(type, switchIfNeeded, { signal: listening.signal });
  }
  listening.signal.onabort = setting.subscribe(switchIfNeeded);
  return () => listening.abort();
}
