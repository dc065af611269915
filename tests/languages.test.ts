import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeDate } from '@/lib/shared/dates';
import { compileEnglish, english } from '@/lib/shared/english';
import { firstWeekdayOf, LANGUAGE_TAGS, matchLanguage } from '@/lib/shared/languages';
import { messageKeyOf } from '@/lib/shared/message-key.js';
import { joinSentences, listOf, msg } from '@/lib/shared/messages';
import { createTranslator } from '@/lib/shared/translator';
import { describeCount } from '@/lib/shared/words';
import { findProblems } from '../scripts/languages/check.js';
import { extractMessages, messagesIn } from '../scripts/languages/extract.js';
import { compileCatalogue, keyOf, parseTranslations, updateCatalogue } from '../scripts/languages/po.js';

const OTHERS = LANGUAGE_TAGS.filter((tag) => tag !== 'en');
const read = (language) => readFileSync(`languages/${language}.po`, 'utf8');
const translatorOf = (language) => createTranslator(language, compileCatalogue(read(language)), compileEnglish);
const messagesOf = (code) => new Map(messagesIn('a.tsx', code).map((one) => [keyOf(one.source, one.context), one]));

describe('the catalogues', () => {
  const messages = extractMessages();

  it('are one for each language', () => {
    expect(readdirSync('languages').sort()).toEqual(OTHERS.map((tag) => `${tag}.po`).sort());
  });

  it.each(OTHERS)('%s has every message and no other, with the right placeholders', (language) => {
    expect(findProblems(language, parseTranslations(read(language)), messages), 'Run npm run languages.').toEqual([]);
  });

  it('have a key of its own for each message', () => {
    const keys = [...messages.values()].map(({ source, context }) => messageKeyOf(source, context));
    expect(new Set(keys).size, 'Give the newest message a context.').toBe(messages.size);
  });

  it('come from English that compiles', () => {
    expect(messages.size).toBeGreaterThan(900);
    for (const { source } of messages.values()) expect(() => compileEnglish(source), source).not.toThrow();
  });
});

describe('the check of a catalogue', () => {
  const SOURCE = '<b>{name}</b> has {count, plural, one {# life} other {# lives}}';
  const FORMS = '{count, plural, one {#} few {#} many {#} other {#}}';
  const problemsOf = (entries) =>
    findProblems('ru', new Map(Object.entries(entries)), messagesOf(`t('${SOURCE}')`)).map(
      (problem) => problem.split('": ')[1],
    );

  it.each([
    [`<b>{name}</b> ${FORMS}`, []],
    ['', ['It has no translation.']],
    [`<b>{имя}</b> ${FORMS}`, ['It lacks {name}.', 'It has {имя}, which the English lacks.']],
    [`{name} ${FORMS}`, ['It lacks <b>.']],
    [`<b>{name, number}</b> ${FORMS}`, ['It counts {name}, which the English does not give as a number.']],
    ['<b>{name}</b> {count, plural, one {#} many {#} other {#}}', ['{count} lacks the form "few".']],
    [`<b>{name</b> ${FORMS}`, [expect.stringMatching(/syntax is wrong/)]],
    // In ICU a straight apostrophe before a brace hides the placeholder.
    [`<b>l'{name}'</b> ${FORMS}`, ['It lacks {name}.']],
  ])('of “%s”', (translation, problems) => expect(problemsOf({ [SOURCE]: translation })).toEqual(problems));

  it('finds a message that is missing and one that is unused', () => {
    expect(problemsOf({ Old: 'Старое' })).toEqual(['It is no longer used.', 'It has no translation.']);
  });

  it.each(['t(`${count} left`)', "t(won ? 'Won' : 'Lost')", "msg('One ' + more)"])('refuses %s', (code) => {
    expect(() => messagesOf(code)).toThrow(/a.tsx:1: A message must be one plain string/);
  });
});

describe('a PO file', () => {
  const TEXT = [
    ['# Glossary', 'msgid ""', 'msgstr "Content-Type: text/plain; charset=UTF-8\\n"'],
    ['# Checked', 'msgctxt "theme"', 'msgid "Light"', 'msgstr ""', '"He"', '"ll"'],
    ['msgid "Light"', 'msgstr "Glühbirne"'],
    ['#, fuzzy', 'msgid "Undo"', 'msgstr "Vielleicht"'],
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');

  it.each([
    ['as it is', TEXT],
    ['as Windows saves it', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ])('gives each context its own words, and English for a fuzzy entry: %s', (_, text) => {
    const t = createTranslator('de', compileCatalogue(text), compileEnglish);
    expect([t('Light', { context: 'theme' }), t('Light'), t('Undo')]).toEqual(['Hell', 'Glühbirne', 'Undo']);
  });

  it('keeps its translations and comments through an update', () => {
    const updated = updateCatalogue(TEXT, 'de', messagesOf("t('Light', { context: 'theme' }); t('New')"));
    expect([...parseTranslations(updated).values()].sort()).toEqual(['', 'Hell']);
    expect(updated).toMatch(/# Glossary[^]*# Checked/);
  });
});

describe('the rules of a language', () => {
  it.each([
    ['es-MX', 'es'],
    ['pt-PT', 'pt-BR'],
    ['PT_br', 'pt-BR'],
    ['zh-CN', 'zh-Hans'],
    ['en-US', 'en'],
    ['it', undefined],
    ['', undefined],
  ])('match “%s” to %s', (tag, language) => expect(matchLanguage(tag)).toBe(language));

  it('give numbers, lists, dates and the first day of the week', () => {
    const [de, ja, ar] = ['de', 'ja', 'ar'].map(translatorOf);
    const day = describeDate('2027-01-15', { day: 'numeric', month: 'long', year: 'numeric' });
    expect([english, de].map((t) => t(describeCount(12345)))).toEqual(['12,345', '12.345']);
    expect([english, de].map((t) => t(listOf([1, 2, 3])))).toEqual(['1, 2 and 3', '1, 2 und 3']);
    expect([english, de, ja, ar].map((t) => t(day))).toEqual([
      '15 January 2027',
      '15. Januar 2027',
      '2027年1月15日',
      '15 يناير 2027',
    ]);
    expect(['en', 'de', 'pt-BR', 'ja', 'ar'].map(firstWeekdayOf)).toEqual([0, 0, 6, 6, 5]);
  });

  it('choose among Russian’s plural forms, and join Japanese sentences without a space', () => {
    const ru = translatorOf('ru');
    const presses = (count) => ru('{count, plural, one {# press} other {# presses}}', { count });
    expect([1, 2, 5, 21].map(presses)).toEqual(['1 ход', '2 хода', '5 ходов', '21 ход']);
    expect(translatorOf('ja')(joinSentences([msg('Copied.'), msg('Shared.')]))).toMatch(/^\S+。\S+。$/);
  });
});
