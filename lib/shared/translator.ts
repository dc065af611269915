// Words messages in one language. The ICU formatting itself is done by icu-minify and `Intl`.
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';
import { type Language, localeOf } from './languages';
import { messageKeyOf } from './message-key.js';
import { type Message, type TakesMessage, takingMessage, type Value } from './messages';

/** One language's compiled messages, each under its `messageKeyOf`. */
export type Catalogue = Record<string, CompiledMessage>;

/** Puts the part of a sentence that is between two tags, such as `<b>` and `</b>`, into an element. */
export type Tag<Element> = (parts: (string | Element)[]) => Element;

/** By custom it is called `t`. */
export interface Translator extends TakesMessage<string> {
  language: Language;
  /** Words a sentence that has tags. Views use it through `Sentence`. */
  withTags<Element>(source: string, values: Record<string, Value | Tag<Element>>): (string | Element)[];
}

/** Making a formatter is slow, so each is made once for each set of arguments. */
function cached<Given extends unknown[], Formatter>(
  create: new (...given: Given) => Formatter,
): (...given: Given) => Formatter {
  const made = new Map<string, Formatter>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!made.has(key)) made.set(key, new create(...given));
    return made.get(key)!;
  };
}

const formatters: FormatOptions['formatters'] = {
  getDateTimeFormat: cached(Intl.DateTimeFormat),
  getNumberFormat: cached(Intl.NumberFormat),
  getPluralRules: cached(Intl.PluralRules),
};
const getListFormat = cached(Intl.ListFormat);

/** `inEnglish` gives the compiled form of a source that the catalogue lacks. */
export function createTranslator(
  language: Language,
  catalogue: Catalogue,
  inEnglish: (source: string) => CompiledMessage,
): Translator {
  const locale = localeOf(language);

  function formatSentence<Element>(
    source: string,
    values: Record<string, Value | Tag<Element>> = {},
  ): string | Element | (string | Element)[] {
    const translation = language === 'en' ? undefined : catalogue[messageKeyOf(source, values.context as string)];
    const worded: FormatValues<Element> = {};
    for (const [name, value] of Object.entries(values)) worded[name] = typeof value === 'object' ? word(value) : value;
    return format(translation ?? inEnglish(source), locale, worded, { formatters });
  }

  function word(message: Message): string {
    switch (message.kind) {
      case 'sentence':
        return formatSentence(message.source, message.values) as string;
      case 'verbatim':
        return message.text;
      case 'list': {
        const items = message.items.map((item) => (typeof item === 'object' ? word(item) : String(item)));
        return getListFormat(locale).format(items);
      }
      case 'date':
        return formatters.getDateTimeFormat(locale, message.options).format(message.time);
    }
  }

  const withTags: Translator['withTags'] = (source, values) => {
    const parts = formatSentence(source, values);
    return Array.isArray(parts) ? parts : [parts];
  };
  return Object.assign(takingMessage(word), { language, withTags });
}
