// Decides which sign is lit.
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { quote } from '@/lib/shared/words';
import { describeLight } from '@/lib/switches/describe';
import type { Shape } from '@/lib/switches/rules';

/** From darkest to brightest: of two signs, the later is lit. `?` stands for any that is not listed. */
const BRIGHTNESS = [
  ['', '.', '_', 'false', 'off', 'no', 'dark', 'unlit', '-1', ...'⬛◼◾▪⚫'],
  [...'-·☐❌🌑nfd'],
  ['0'],
  [...'○◯□░◇☆'],
  ['o'],
  [...'O■'],
  ['?'],
  [...'⬜◻◽▫⚪'],
  [...'1xX#*2🟨🟧🟥🟩🟦🟪🟡🟠🔴🟢🔵🟣💡☑✅', 'true', 'on', 'yes', 'lit'],
];
const UNLISTED = BRIGHTNESS.findIndex((signs) => signs.includes('?'));
const PLACES = new Map(BRIGHTNESS.flatMap((signs, place) => signs.map((sign) => [sign, place])));
const brightness = (sign: string): number =>
  PLACES.get(sign) ?? PLACES.get(sign.replace(/^\w*\W/, '').toLowerCase() || sign) ?? UNLISTED;
export const looksLit = (sign: string): boolean => brightness(sign) >= UNLISTED;
const isPlain = (sign: string): boolean => sign === '0' || [0, BRIGHTNESS.length - 1].includes(brightness(sign));

export const HOLE = 'h';

/** Signs that mean something by themselves, so that a board may mix any number of them. */
export const USUAL = new Set([...PLACES.keys(), HOLE].filter((sign) => !/^[-?nfd]$/.test(sign)));

const nameOf = (sign: string): string => (sign === '' ? 'an empty cell' : quote(sign));

export const describeStranger = (line: number, sign: string): string =>
  `Line ${line}: ${nameOf(sign)} is not a light like the others.`;

/** The distinct ones, commonest first. */
export function byFrequency<T>(items: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

type Row = { line: number; cells: string[] };
type Meaning = { lights: Map<string, number>; isGuess: boolean };

export const signsOf = (rows: Row[]): string[] => byFrequency(rows.flatMap(({ cells }) => cells));

export function decideSigns(rows: Row[], states: number): Parsed<Meaning> {
  const common = signsOf(rows).filter((sign) => sign !== HOLE);
  // Between signs that are equally bright, the rarer is taken for lit.
  const signs = [...common].sort((a, b) => brightness(a) - brightness(b));
  const lineOf = (sign: string): number => rows.find(({ cells }) => cells.includes(sign))?.line ?? 1;
  if (signs.length === 0) return refuse(`Line ${rows[0].line} starts a board of nothing but holes.`);
  if (states === 2 && signs.includes('2'))
    return refuse(`Line ${lineOf('2')}: “2” is out of range. Turn on Three states to use it.`);

  const own = (sign: string): number => (sign === '1' ? 1 : Number(looksLit(sign)) * (states - 1));
  const meaning = (lightOf: (sign: string, place: number) => number, isGuess: boolean): Parsed<Meaning> =>
    accept({ lights: new Map(signs.map((sign, place) => [sign, lightOf(sign, place)])), isGuess });
  const shades = new Set(signs.map(own)).size;
  if (signs.every(isPlain) && shades >= Math.min(signs.length, states))
    return meaning(own, signs.includes('') && signs.length > shades);
  if (signs.length === 1) return meaning(own, true);
  if (signs.length === 2) return meaning((_, place) => place * (states - 1), true);
  const areDigits = signs.includes('0') && signs.includes('1');
  if (signs.length === states && !areDigits) return meaning((_, place) => place, true);
  if (signs.every((sign) => USUAL.has(sign)) && shades > 1) return meaning(own, true);
  const odd = common.findLast((sign) => !areDigits || !'012'.includes(sign)) ?? '';
  const advice = states === 2 && !areDigits ? ' Correct it, or turn on Three states.' : '';
  return refuse(describeStranger(lineOf(odd), odd) + advice);
}

export function describeSigns(lights: Meaning['lights'], shape: Shape): string {
  const brightest = [...lights].sort((a, b) => b[1] - a[1]);
  return `Took ${brightest.map(([sign, light]) => `${nameOf(sign)} as ${describeLight(shape, light)}`).join(', ')}.`;
}
