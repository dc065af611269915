export interface Line {
  /** Counted from 1, blank lines included. */
  number: number;
  text: string;
}

const INVISIBLE = /[\u0000\u001a\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0e|\ufe0f|\u20e3/g;

/** One spelling for line ends, bars, quotes and emoji, whatever program the text has been through. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/\r\r?\n?|[\f\v\u0085\u2028\u2029]|<br ?\/?>/g, '\n')
    .replace(/[│┃║┆┊¦]/g, '|')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\\(?=[*_#.])/g, '')
    .replace(/:black_(large_)?square:/g, '⬛')
    .replace(/:white_(large_)?square:/g, '⬜')
    .replace(/:(large_)?yellow_square:/g, '🟨');
}

/** Without chat's quote marks, code fences and dash bullets. Tabs stay, since they may be a table's empty cells. */
export function splitLines(text: string): Line[] {
  return text.split('\n').map((line, index) => ({
    number: index + 1,
    text: line
      .replace(/^( *> ?)+/, '')
      .replace(/^ *(```|~~~)[a-z]{2,} *$/, '')
      .replace(/[`~]/g, '')
      .replace(/^ *[-•+] (?! *-)/, ''),
  }));
}

/** A table's border, or the line under a heading. */
export const isRuleLine = (text: string): boolean =>
  /^[\s|:+=\u2500-\u257f-]+$/.test(text) && /[=\u2500-\u257f-]/.test(text);

export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;
