import { parseJson } from '@/lib/shared/parsed';
import { formatKey } from '@/lib/shared/storage-keys';
import { readLocal } from './local';

export const THEMES = ['system', 'light', 'dark'] as const;

/**
 * This runs before the first frame of every page, so it reads the preference directly instead of waiting for the schema
 * library to load. A wrong value does no harm, because the styles know only `light` and `dark`.
 */
export function showTheme(): void {
  const stored = readLocal(formatKey({ kind: 'preference', name: 'theme' }));
  document.documentElement.dataset.theme = String(parseJson(stored ?? '') ?? 'system');
}

/**
 * The `theme-color` tags in the HTML follow the system's theme. A browser uses the first tag that applies, so a theme
 * that the player has chosen gets a tag of its own in front of them.
 */
export function tintBrowserBars(): void {
  document.querySelector('meta[data-chosen]')?.remove();
  const root = document.documentElement;
  if (root.dataset.theme === 'system') return;
  const tag = Object.assign(document.createElement('meta'), { name: 'theme-color' });
  tag.content = getComputedStyle(root).backgroundColor;
  tag.dataset.chosen = '';
  document.head.prepend(tag);
}
