/**
 * Every language, by its BCP 47 tag. Each but English has a catalogue, `languages/<tag>.po`. A `region` chooses the
 * rules for dates and numbers where the tag alone would get those of another country.
 */
export const LANGUAGES = {
  en: { name: 'English', region: 'GB' },
  es: { name: 'Español' },
  'pt-BR': { name: 'Português (Brasil)' },
  fr: { name: 'Français' },
  de: { name: 'Deutsch' },
  ru: { name: 'Русский' },
  ja: { name: '日本語' },
  ko: { name: '한국어' },
  'zh-Hans': { name: '简体中文' },
  ar: { name: 'العربية', direction: 'rtl' },
} satisfies Record<string, Details>;

interface Details {
  /** The language's name for itself. */
  name: string;
  region?: string;
  direction?: 'rtl';
}

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

const detailsOf = (language: Language): Details => LANGUAGES[language];

export const directionOf = (language: Language): 'ltr' | 'rtl' => detailsOf(language).direction ?? 'ltr';

/**
 * The locale to give to `Intl`. It fixes the calendar, because a daily is named by its Gregorian date, and the digits,
 * because the boards and the links use Latin ones.
 */
export function localeOf(language: Language): string {
  const { region } = detailsOf(language);
  return `${language}${region ? `-${region}` : ''}-u-ca-gregory-nu-latn`;
}

const firstSubtagOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0];

/** The language that a tag asks for, or else one with the same first subtag, so that `es-MX` gets Spanish. */
export const matchLanguage = (tag: string): Language | undefined =>
  LANGUAGE_TAGS.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
  LANGUAGE_TAGS.find((language) => firstSubtagOf(language) === firstSubtagOf(tag));

/** The day on which the language's week starts, counted as `weekday` in `dates.ts` counts: 0 for Monday. */
export function firstWeekdayOf(language: Language): number {
  type WeekInfo = { firstDay: number };
  const locale: Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    localeOf(language),
  );
  // Browsers have this as a method, as a property or not at all.
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}
