// Compares a language's translations with the messages in the source.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** @typedef {import('@formatjs/icu-messageformat-parser').MessageFormatElement} Element */

/**
 * @param {string} language
 * @param {Map<string, string>} translations
 * @param {Map<string, import('./po.js').SourceMessage>} messages
 * @returns {string[]} a sentence for each problem
 */
export function findProblems(language, translations, messages) {
  const unused = [...translations.keys()].filter((key) => !messages.has(key));
  const faulty = [...messages].flatMap(([key, { source }]) => {
    const translation = translations.get(key);
    const problems = translation ? compare(language, source, translation) : ['It has no translation.'];
    return problems.map((problem) => [key, problem]);
  });
  return [...unused.map((key) => [key, 'It is no longer used.']), ...faulty].map(
    ([key, problem]) => `${language}: "${key.replace('\u0004', ' | ')}": ${problem}`,
  );
}

/**
 * @param {string} language
 * @param {string} source
 * @param {string} translation
 * @returns {string[]}
 */
function compare(language, source, translation) {
  let elements;
  try {
    elements = allOf(parse(translation));
  } catch (error) {
    return [`Its ICU syntax is wrong: ${Object(error).message}.`];
  }
  const original = allOf(parse(source));
  const [wanted, given] = [original, elements].map(placeholdersOf);
  const numbers = original.filter(isNumber).map(({ value }) => value);
  return [
    ...wanted.filter((name) => !given.includes(name)).map((name) => `It lacks ${name}.`),
    ...given.filter((name) => !wanted.includes(name)).map((name) => `It has ${name}, which the English lacks.`),
    ...elements
      .filter(isNumber)
      .filter(({ value }) => wanted.includes(`{${value}}`) && !numbers.includes(value))
      .map(({ value }) => `It counts {${value}}, which the English does not give as a number.`),
    ...elements.flatMap((element) => pluralProblemsOf(element, language)),
  ];
}

/** @type {(element: Element) => element is Extract<Element, { type: TYPE.plural | TYPE.number }>} */
const isNumber = (element) => element.type === TYPE.plural || element.type === TYPE.number;

/**
 * @param {Element[]} elements
 * @returns {Element[]} the elements, and all that are nested in them
 */
function allOf(elements) {
  return elements.flatMap((element) => {
    if ('options' in element) return [element, ...Object.values(element.options).flatMap(({ value }) => allOf(value))];
    return 'children' in element ? [element, ...allOf(element.children)] : [element];
  });
}

/**
 * @param {Element[]} elements
 * @returns {string[]} such as `{count}`, `<b>` and `the choice "up" of {way}`
 */
function placeholdersOf(elements) {
  const names = elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [`<${element.value}>`];
    const choices = element.type === TYPE.select ? Object.keys(element.options) : [];
    return [`{${element.value}}`, ...choices.map((choice) => `the choice "${choice}" of {${element.value}}`)];
  });
  return [...new Set(names)];
}

/**
 * A plural needs each form that the language uses for counts up to 1,000. Some have one more, only for millions.
 * @param {Element} element
 * @param {string} language
 * @returns {string[]}
 */
function pluralProblemsOf(element, language) {
  if (element.type !== TYPE.plural) return [];
  const rules = new Intl.PluralRules(language, { type: element.pluralType });
  const counts = Array.from({ length: 1001 }, (_, count) => count).filter((count) => !element.options[`=${count}`]);
  const forms = [...new Set(counts.map((count) => rules.select(count)))];
  return forms.filter((form) => !element.options[form]).map((form) => `{${element.value}} lacks the form "${form}".`);
}
