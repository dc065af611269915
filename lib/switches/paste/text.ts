// Undoes what chat, mail and other programs do to text, and blanks what numbers a board. Every line keeps its place.
import { DASHES, INVISIBLE } from '@/lib/shared/query';

const EMOJI: Record<string, string> = { black: '⬛', white: '⬜', yellow: '🟨' };

export function normalise(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/\r\r?\n?|[\f\v\u0085\u2028\u2029]|<br ?\/?>/g, '\n')
    .replace(/^ *```[a-z]{2,} *$|[\u0000\u001a`~]|\ufe0e|\ufe0f|\u20e3|^( *> ?)+|\\(?=[*_#.])|\b0b(?=[01]+\b)/gm, '')
    .replace(/[│┃║┆┊¦]/g, '|')
    .replace(DASHES, '-')
    .replace(/[“”‘’]/g, '"')
    .replace(/ [-=]+> | → |<\/?t[dhr]>/g, '    ')
    .replace(/^(\d,0+[;\t] ?){2,}\d,0+$/gm, (decimals) => decimals.replaceAll(',', '.'))
    .replace(/([[(].?[\])] ?){3,}/gu, (boxes) => boxes.replace(/[[(] ?[\])]/g, '☐').replace(/[[\]()]/g, ''))
    .replace(/:(?:large_)?(black|white|yellow)_(?:large_)?square:/g, (_, colour: string) => EMOJI[colour]);
  // Only beside bars is a plus the corner of a box, and not a light.
  return plain.includes('|') ? plain.replace(/^[ |:=-]*\+[ |:+=-]*$/gm, '') : plain;
}

export const lineAt = (text: string, index?: number): number => text.slice(0, index).split('\n').length;

const LABEL = /^[\s|]*"?(?:row ?|r|line )?(\d{1,2}|[a-t])"?(?:[.:)]?(?: *[,;\t]| *(?=\|)| +)|[:)])/i;
const numberOf = (label = '?'): number => (/^[a-t]$/i.test(label) ? parseInt(label, 36) - 9 : Number(label));

/** 0, 1, 2… or 1, 2, 3…, at least three long. A heading of single digits starts again at ten. */
const isCounting = (numbers: number[]): boolean =>
  numbers.length >= 3 && numbers[0] <= 1 && numbers.every((number, at) => number % 10 === (numbers[0] + at) % 10);

function columnNumbers(line: string): number[] {
  const words = line.replace(/^[\s|"]*\p{L}[^\s|,;]*/u, '').match(/[^\s|,;"[\]]+/g) ?? [];
  return (words.length === 1 ? [...words[0]] : words).map(Number);
}

/** “0 1 2” could be three-state lights, so it is numbering only beside other numbering. No light is a 3. */
export function withoutNumbering(text: string): string {
  const lines = text.split('\n');
  const headings = lines.flatMap((line, at) => (isCounting(columnNumbers(line)) ? at : []));
  const labels = lines.flatMap((line, at) => {
    const [label, name] = LABEL.exec(line) ?? [];
    return label && !headings.includes(at) ? { at, label, number: numberOf(name) } : [];
  });
  // A line such as “5 5” may come before the labels, or after them.
  const counted =
    [labels, labels.slice(1), labels.slice(0, -1), labels.slice(1, -1)].find((run) => {
      const numbers = run.map(({ number }) => number);
      const isMarked = run.every(({ label }) => /[:)]/.test(label)) || headings[0] < run[0].at;
      return (
        (numbers.includes(3) || (run === labels && isMarked)) && (isCounting(numbers) || isCounting(numbers.reverse()))
      );
    }) ?? [];
  for (const { at, label } of counted) lines[at] = lines[at].slice(label.length);
  for (const at of headings) if (counted.length > 0 || columnNumbers(lines[at]).includes(3)) lines[at] = '';
  return lines.join('\n');
}

const PLACE = /\(?\b(\d\d? ?[-,:] ?(\w+"?: ?)?\d\d?|[a-t]\d\d?|r\d+c\d+)\b\)?|^\d\d? \d\d?$/gim;

/** The line of a list such as (0, 1), (2, 2) or A1, C3. Bare pairs of 0 and 1 are a board two lights wide. */
export function findPlaces(text: string): number | undefined {
  const places = [...text.matchAll(PLACE)];
  const isList =
    new Set(places.map(String)).size >= 2 && places.some(([place]) => /[2-9a-z]|\(.*\)|^\d-\d$/i.test(place));
  return isList ? lineAt(text, places[0].index) : undefined;
}
