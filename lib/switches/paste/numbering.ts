import type { Line } from './lines';

const LABEL = /^[\s|]*"?(?:row ?|r)?(\d+|[a-i])"?(?:[.:)]?(?: *[,;\t]| *(?=\|)| +)|[:)])/i;

function labelOf({ text }: Line): number | undefined {
  const label = LABEL.exec(text)?.[1].toLowerCase();
  if (label === undefined) return undefined;
  return /\d/.test(label) ? Number(label) : label.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
}

/** 0, 1, 2… or 1, 2, 3…, at least three long. */
function isCounting(numbers: (number | undefined)[]): boolean {
  const [first = NaN] = numbers;
  return numbers.length >= 3 && first <= 1 && numbers.every((number, index) => number === first + index);
}

function columnNumbers({ text }: Line): number[] | undefined {
  const words = text.split(/[\s|,;"]+/).filter(Boolean);
  // The corner may hold a caption.
  const digits = /^\d/.test(words[0] ?? '') ? words : words.slice(1);
  const numbers = (digits.length === 1 ? [...digits[0]] : digits).map(Number);
  return isCounting(numbers) ? numbers : undefined;
}

/**
 * Removes row and column numbers. "0 1 2" could be three-state lights, so it counts as numbering only beside other
 * numbering; any longer count holds a 3, which no light is.
 */
export function withoutNumbering(lines: Line[]): Line[] {
  const headerAt = lines.findIndex(columnNumbers);
  const header = headerAt < 0 ? undefined : columnNumbers(lines[headerAt]);
  const below = lines.slice(headerAt + 1).filter((line) => labelOf(line) !== undefined && !columnNumbers(line));
  const labelled = numberedRun(below.length >= 3 ? below : lines.filter((line) => labelOf(line) !== undefined));
  const sureOfHeader = header?.includes(3) ?? false;
  const sureOfLabels = labelled.some((line) => labelOf(line) === 3);
  const hasEmptyCorner = header !== undefined && !/^\|? ?0/.test(lines[headerAt].text);
  const both = hasEmptyCorner && labelled.length > 0;

  return lines.flatMap((line) => {
    if (labelled.includes(line) && (sureOfLabels || sureOfHeader || both)) {
      return [{ ...line, text: line.text.replace(LABEL, '') }];
    }
    const numbers = columnNumbers(line);
    const isHeader = numbers && (numbers.includes(3) || (line === lines[headerAt] && (both || sureOfLabels)));
    // Numbers in the midst of the rows are left in, to be refused.
    return isHeader && !isAmongRows(lines, line) ? [] : [line];
  });
}

function numberedRun(lines: Line[]): Line[] {
  const labels = lines.map(labelOf);
  return isCounting(labels) || isCounting([...labels].reverse()) ? lines : [];
}

function isAmongRows(lines: Line[], line: Line): boolean {
  const at = lines.indexOf(line);
  return [lines[at - 1], lines[at + 1]].every((other) => other && /^[\s|,;01]+$/.test(other.text));
}
