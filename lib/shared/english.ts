// English has no catalogue. Its messages are compiled from the source, when each is first used.
import compile from 'icu-minify/compile';
import type { CompiledMessage } from 'icu-minify/format';
import { createTranslator } from './translator';

const compiled = new Map<string, CompiledMessage>();

export function compileEnglish(source: string): CompiledMessage {
  // Most messages have no placeholder and no tag, and so are their own compiled form.
  if (!compiled.has(source)) compiled.set(source, /[{<]/.test(source) ? compile(source) : source);
  return compiled.get(source)!;
}

/** Words a message in English, for the prerendered pages and for whatever has no language, such as the manifest. */
export const english = createTranslator('en', {}, compileEnglish);
