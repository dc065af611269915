import { parseJson } from '@/lib/shared/parsed';
import { readLocal } from './local';

export const THEMES = ['system', 'light', 'dark'] as const;

/** Reads the preference without its schema, since this is inlined in every page. The styles ignore any other value. */
export function showTheme(): void {
  document.documentElement.dataset.theme = String(parseJson(readLocal('preference:theme') ?? '') ?? 'system');
}

/** The page's own tags follow the system's theme. The first tag that fits wins. */
export function tintBrowserBars(): void {
  document.querySelector('meta[data-chosen]')?.remove();
  const root = document.documentElement;
  if (root.dataset.theme === 'system') return;
  const tag = Object.assign(document.createElement('meta'), { name: 'theme-color' });
  tag.content = getComputedStyle(root).backgroundColor;
  tag.dataset.chosen = '';
  document.head.prepend(tag);
}
