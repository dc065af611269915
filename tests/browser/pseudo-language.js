// A made-up language in which every word has an accent and is longer: “Undo” becomes “Úndóé”. A word on the screen that
// has only plain letters has therefore not been through the translator.
const ACCENTS = { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú', A: 'Á', E: 'É', I: 'Í', O: 'Ó', U: 'Ú' };

/** Every word grows by about 30%. */
function lengthen(word) {
  const accented = word.replace(/[aeiou]/gi, (vowel) => ACCENTS[vowel]);
  return accented + 'é'.repeat(Math.max(accented === word ? 1 : 0, Math.round(word.length * 0.3)));
}

/** Rewrites the text of a compiled message, and leaves its placeholders, tags and choices as they are. */
export function toPseudo(message) {
  if (typeof message === 'string') return message.replace(/[a-z]+/gi, lengthen);
  if (!Array.isArray(message)) return message;
  return message.map((part) => {
    if (!Array.isArray(part)) return toPseudo(part);
    const [name, type, options] = part;
    const isTag = part.length > 1 && (typeof type !== 'number' || type === 0);
    if (isTag) return [name, ...toPseudo(part.slice(1))];
    const hasChoices = [1, 2, 3].includes(type);
    if (!hasChoices) return part;
    return [name, type, Object.fromEntries(Object.entries(options).map(([key, text]) => [key, toPseudo(text)]))];
  });
}

/** Runs in the page. Lists each text, seen or only spoken, that has a word of plain letters. */
export function plainWords() {
  const texts = [document.title];
  for (const element of document.querySelectorAll('body *:not(script, style, [lang])')) {
    texts.push(
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
      ...['aria-label', 'aria-description', 'aria-valuetext', 'title', 'alt', 'placeholder', 'label'].map(
        (name) => element.getAttribute(name) ?? '',
      ),
      ...['::before', '::after'].map((part) => /^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? ''),
    );
  }
  // These stay as they are: names of games and on GitHub, links, a build's id, an export, and quotations from a link.
  const OTHER_GAMES = /Genshin Impact|Exponential Idle|RuneScape|Merlin|Alien Tiles|Flip|Lights Out/g;
  const NAMES =
    /SWITCHES1:\S+|Switches|Light .m Up|Quadulo|[Ss]imon|Smashicon|(fans|follower)-\d+|\S*:\/\/\S*|\b[\da-f]{10}\b|“.*?”/g;
  const hasPlainWord = (text) => text.match(/\p{L}{2,}/gu)?.some((word) => /^[a-z]+$/i.test(word));
  return [...new Set(texts)].filter((text) => hasPlainWord(text.replace(NAMES, '').replace(OTHER_GAMES, '')));
}
