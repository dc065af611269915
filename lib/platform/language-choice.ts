// Chooses the page's language and downloads its catalogue. The scripts that are inlined in every page use this too, so
// it reads the preference directly instead of waiting for the schema library.
import { directionOf, type Language, matchLanguage } from '@/lib/shared/languages';
import { parseJson } from '@/lib/shared/parsed';
import { parametersOf } from '@/lib/shared/query';
import { formatKey } from '@/lib/shared/storage-keys';
import type { Catalogue } from '@/lib/shared/translator';
import { sitePath } from './address';
import { readLocal } from './local';
import { readForTab, writeForTab } from './tab-storage';

declare global {
  interface Window {
    /** The inline scripts and the page's own code are separate bundles, so they share their downloads here. */
    catalogues?: Partial<Record<Language, Promise<Catalogue>>>;
    /** What `lang` said in the link that opened the page. A game rewrites the address, so it is read only once. */
    languageInLink?: string;
  }
}

/** A page hides its words while it waits for a catalogue, so it must not wait for ever. */
const DOWNLOAD_LIMIT_MS = 15_000;

export function languageInLink(): string {
  // This runs before the first frame of every page, so a link that has no language is not parsed.
  if (!/lang/i.test(location.search)) window.languageInLink ??= '';
  window.languageInLink ??= parametersOf(location.search).find(([name]) => name === 'lang')?.[1] ?? '';
  return window.languageInLink;
}

/** A link's language lasts for its tab, so that it reaches the next page without changing the player's setting. */
export function chooseLanguage(): Language {
  const fromLink = matchLanguage(languageInLink());
  if (fromLink) writeForTab('language', fromLink);
  const setting = parseJson(readLocal(formatKey({ kind: 'preference', name: 'language' })) ?? '');
  const wishes = [readForTab('language') ?? '', String(setting), ...navigator.languages];
  return wishes.map(matchLanguage).find(Boolean) ?? 'en';
}

/** Lets a choice in Settings take the place of a link's language, also after a reload. */
export function forgetLinkLanguage(): void {
  window.languageInLink = '';
  writeForTab('language', '');
  const address = new URL(location.href);
  if (!address.searchParams.has('lang')) return;
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
}

export function loadCatalogue(language: Language): Promise<Catalogue> {
  if (language === 'en') return Promise.resolve({});
  const catalogues = (window.catalogues ??= {});
  return (catalogues[language] ??= download(language).catch((error: unknown) => {
    delete catalogues[language];
    throw error;
  }));
}

async function download(language: Language): Promise<Catalogue> {
  const address = sitePath(`/languages/${language}.json`);
  // The file has the same name in every build, so a copy in the HTTP cache has to be checked with the host.
  const response = await fetch(address, { cache: 'no-cache', signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  if (!response.ok) throw new Error(`${address} did not load.`);
  return response.json();
}

/** Runs before the first frame, which needs the direction and must show no English to a player of another language. */
export function startLanguage(): void {
  const language = chooseLanguage();
  showLanguage(language, { hasWords: language === 'en' });
  if (language === 'en') return;
  document.title = 'Switches';
  // An earlier download would delay the first frame. If this one fails, the page's own code reports it.
  requestAnimationFrame(() => loadCatalogue(language).catch(() => undefined));
}

/** Tells the browser the page's language. `hasWords` is false while the page still has its prerendered English. */
export function showLanguage(language: Language, { hasWords }: { hasWords: boolean }): void {
  const root = document.documentElement;
  // A browser's translator sets these too, so they are left alone unless they have to change.
  if (root.dataset.language !== language) {
    Object.assign(root, { lang: language, dir: directionOf(language) }).dataset.language = language;
  }
  root.toggleAttribute('data-awaits-words', !hasWords);
}
