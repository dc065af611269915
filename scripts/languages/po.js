// Reads and writes a language's catalogue, which is a gettext PO file whose messages are in ICU syntax.
import { po } from 'gettext-parser';
import compile from 'icu-minify/compile';
import { messageKeyOf } from '../../lib/shared/message-key.js';

/** @typedef {{ source: string, context?: string, notes: string[], files: string[] }} SourceMessage */
/** @typedef {import('gettext-parser').GetTextTranslation} Entry */

/** @type {(source: string, context?: string) => string} */
export const keyOf = (source, context) => (context ? `${context}\u0004${source}` : source);

/**
 * @param {string} text
 * @returns {Map<string, Entry>} by key. The header is the entry whose key is empty.
 */
function parseEntries(text) {
  const entries = Object.values(po.parse(text).translations).flatMap(Object.values);
  return new Map(entries.map((entry) => [keyOf(entry.msgid, entry.msgctxt), entry]));
}

/**
 * An entry that a translator has marked as fuzzy is not finished, so it counts as empty.
 * @type {(entry: Entry) => string}
 */
const translationOf = ({ msgstr, comments }) => (comments?.flag?.includes('fuzzy') ? '' : msgstr[0]);

/**
 * @param {string} text
 * @returns {Map<string, string>} each translation by its key
 */
export function parseTranslations(text) {
  const entries = [...parseEntries(text)].filter(([key]) => key !== '');
  return new Map(entries.map(([key, entry]) => [key, translationOf(entry)]));
}

/**
 * Makes the catalogue that the browser downloads. A message that it lacks is shown in English.
 * @param {string} text
 * @returns {import('@/lib/shared/translator').Catalogue}
 */
export function compileCatalogue(text) {
  const translated = [...parseEntries(text).values()].filter((entry) => entry.msgid && translationOf(entry));
  return Object.fromEntries(
    translated.map((entry) => [messageKeyOf(entry.msgid, entry.msgctxt), compile(translationOf(entry))]),
  );
}

/**
 * Rewrites a catalogue to hold exactly the source's messages. It keeps what translators have written for them.
 * @param {string} text
 * @param {string} language
 * @param {Map<string, SourceMessage>} messages
 * @returns {string}
 */
export function updateCatalogue(text, language, messages) {
  const entries = parseEntries(text);
  /** @type {import('gettext-parser').GetTextTranslations['translations']} */
  const translations = { '': { '': { msgid: '', msgstr: [], comments: entries.get('')?.comments } } };
  const order = [...messages.keys()];
  for (const [key, { source, context, notes, files }] of messages) {
    const { msgstr = [''], comments } = entries.get(key) ?? {};
    (translations[context ?? ''] ??= {})[source] = {
      msgid: source,
      msgctxt: context,
      msgstr,
      comments: { ...comments, extracted: notes.join('\n'), reference: files[0] },
    };
  }
  const headers = { Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  /** @type {(entry: Entry) => number} */
  const placeOf = ({ msgid, msgctxt }) => order.indexOf(keyOf(msgid, msgctxt));
  const options = { foldLength: 0, sort: (/** @type {Entry} */ a, /** @type {Entry} */ b) => placeOf(a) - placeOf(b) };
  return po.compile({ charset: 'utf-8', headers, translations }, options).toString();
}
