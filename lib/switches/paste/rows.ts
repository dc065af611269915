// Cuts a text into rows and cells in each of the ways that people write them, and finds each row's stretch of signs.
import { byFrequency, USUAL } from './signs';
import { lineAt } from './text';

export type Signs = ReadonlySet<string>;
/** One cell or, spelt out, several. `gap` is what stands before it. */
type Word = { cells: string[]; gap: string };
type Piece = { line: number; text: string; words: Word[]; isBorder: boolean };
type Stretch = { cells: string[]; gaps: string[]; isInSentence: boolean };

/**
 * A piece, number `at`, and the longest stretch in it of nothing but the signs. That `isInSentence` if it goes on from
 * a word, as in “Room 101”. `spare` is the length of the next longest, and `strangers` are the words that do not fit.
 */
export type Row = Piece & Stretch & { at: number; spare: number; strangers: Word[] };

const BRACKET = /[[\](){}]/;
const ROW_ENDS = [/\n/, BRACKET, /[\n/]/, /[\n;]/, /[\n|]/, /[\n-]/, /[\n,]/, /\s/, /\n|\\[n\\]/];
const WORD = /([\s,;|[\](){}"'=:<>&\\]*)([^\s,;|[\](){}"'=:<>&\\]*)/g;
const BORDER = /^[\s,;|"':=[\](){}\u2500-\u257f-]*$/;

/** Undoes what spreadsheets and programs do to a value: quotes, capitals, decimal places and exponents. */
function tidy(word: string): string {
  const bare = word.trim().replace(/^=?(["']) ?(.*?) ?\1$/, '$2');
  const lower = bare.toLowerCase();
  return bare.length > 1 && USUAL.has(lower) ? lower : bare.replace(/^(\d)([.,]0*)?(e[+-]?0+)?$/i, '$1');
}

/** `by` is a table's delimiter, between which a cell may be empty, or says what a cell is between spaces. */
function wordsOf(text: string, by: string): Word[] {
  const inside = by === '|' ? text.replace(/^ *\|(.*?)(\| *)?$/, '$1') : text;
  if (by.length === 1 && text.includes(by)) return inside.split(by).map((cell) => ({ cells: [tidy(cell)], gap: by }));
  return [...text.matchAll(WORD)].flatMap(([, gap, word]) =>
    word
      ? { gap, cells: by === 'word' || USUAL.has(tidy(word)) || /^[a-z]\d$/i.test(word) ? [tidy(word)] : [...word] }
      : [],
  );
}

/** The commonest two and three signs of every few pieces, so that neither prose nor a sparse board hides its own. */
function alphabetsOf(pieces: Piece[]): Signs[] {
  const written = pieces.map(({ words }) => words.flatMap(({ cells }) => cells)).filter(({ length }) => length > 0);
  const lists = written.flatMap((_, at) => {
    const cells = written.slice(at, at + 3).flat();
    const isSign = (sign: string): boolean =>
      [...sign].length < 2 || (!BORDER.test(sign) && cells.indexOf(sign) < cells.lastIndexOf(sign));
    // A word that stands once is a title. Digits go together, and a dash between them only parts them.
    const signs = byFrequency(cells).slice(0, 6).filter(isSign);
    const others = signs.filter((sign) => !/^[012/-]$/.test(sign));
    const hasDigits = signs.filter((sign) => /^[012]$/.test(sign)).length > 1;
    return [0, 1].map((more) => (hasDigits ? [...'012', ...others.slice(0, more)] : signs.slice(0, 2 + more)));
  });
  const commonest = byFrequency(lists.map((list) => list.sort().join('\n'))).slice(0, 12);
  return [...commonest.map((list) => new Set(list.split('\n'))), USUAL];
}

function rowOf(piece: Piece, at: number, signs: Signs): Row {
  const stretches: Stretch[] = [{ cells: [], gaps: [], isInSentence: false }];
  const strangers: Word[] = [];
  piece.words.forEach((word, index) => {
    const { cells, gap } = word;
    if (!cells.every((cell) => signs.has(cell))) return strangers.push(word);
    const before = index > 0 && strangers.at(-1) === piece.words[index - 1] ? strangers.at(-1) : undefined;
    const isInSentence = /^ +$/.test(gap) && /\p{L}{2}$/u.test(before?.cells.join('') ?? '');
    if (before || /[[\](){}=:]/.test(gap)) stretches.push({ cells: [], gaps: [], isInSentence });
    stretches.at(-1)?.cells.push(...cells);
    stretches.at(-1)?.gaps.push(...cells.map((_, place) => (place === 0 ? gap : '')));
  });
  const [longest, second] = stretches.sort((a, b) => b.cells.length - a.cells.length);
  return Object.assign(longest, piece, { at, strangers, spare: second?.cells.length ?? 0 });
}

/** The whole text as rows, once for each way to cut it and each choice of signs, the simplest first. */
export function cuttingsOf(text: string): { all: Row[]; signs: Signs; isInline: boolean }[] {
  const tables = [...'|\t;,'].filter((delimiter) => text.includes(delimiter));
  return ROW_ENDS.filter((end, index) => index === 0 || end.test(text.replaceAll('\n', ''))).flatMap((end, index) =>
    ['letter', 'word', ...(index === 0 ? tables : [])].flatMap((by) => {
      let next = 1;
      const pieces = text.split(new RegExp(`(${end.source})`)).flatMap((part, at, parts) => {
        const line = next + lineAt(part, part.search(/\S|$/)) - 1;
        next += lineAt(part) - 1;
        const isRow = end !== BRACKET || /[[({]/.test(parts[at - 1] ?? '');
        return at % 2 === 0
          ? { line, text: part, words: isRow ? wordsOf(part, by) : [], isBorder: BORDER.test(part) }
          : [];
      });
      // Much prose, cut at every space, would only take time.
      if (index > 0 && pieces.length > 1000) return [];
      return alphabetsOf(pieces).map((signs) => ({
        signs,
        isInline: index > 0 && end !== BRACKET,
        all: pieces.map((piece, at) => rowOf(piece, at, signs)),
      }));
    }),
  );
}
