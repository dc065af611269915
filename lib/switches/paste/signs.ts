// Decides what each sign of a pasted board means. A sign is a value that its cells have, such as “x”, “0” or “true”.
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { quote } from '@/lib/shared/words';
import { describeLight } from '@/lib/switches/describe';
import type { Shape } from '@/lib/switches/rules';

type Row = { line: number; cells: string[] };
/** `lights` gives each sign's state, from 0 for dark. `isGuess` says that the writer may have meant the opposite. */
type Meaning = { lights: Map<string, number>; isGuess: boolean };

export const HOLE = 'h';

/** Groups of signs from darkest to brightest. Of two signs, the brighter is lit. `?` stands for any unlisted sign. */
const SIGNS_BY_BRIGHTNESS = [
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
const BRIGHTNESS = new Map(SIGNS_BY_BRIGHTNESS.flatMap((signs, brightness) => signs.map((sign) => [sign, brightness])));
const DARKEST = 0;
const BRIGHTEST = SIGNS_BY_BRIGHTNESS.length - 1;
const UNLISTED_BRIGHTNESS = SIGNS_BY_BRIGHTNESS.findIndex((signs) => signs.includes('?'));

/** These have a brightness, but are so common in ordinary text that they do not suggest a board by themselves. */
const ORDINARY_CHARACTERS = [...'-?nfd'];

/** Signs that mean something by themselves, so that a board may mix any number of them. */
export const STANDARD_SIGNS = new Set(
  [...BRIGHTNESS.keys(), HOLE].filter((sign) => !ORDINARY_CHARACTERS.includes(sign)),
);

/** What stands before the name of a constant in code, such as the “Lamp.” of “Lamp.On”. */
const QUALIFIER = /^\w*\W/;

function brightnessOf(sign: string): number {
  const unqualified = sign.replace(QUALIFIER, '').toLowerCase() || sign;
  return BRIGHTNESS.get(sign) ?? BRIGHTNESS.get(unqualified) ?? UNLISTED_BRIGHTNESS;
}

export const looksLit = (sign: string): boolean => brightnessOf(sign) >= UNLISTED_BRIGHTNESS;

const isUnambiguous = (sign: string): boolean => sign === '0' || [DARKEST, BRIGHTEST].includes(brightnessOf(sign));

/** The distinct items, commonest first. */
export function byFrequency<T>(items: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

/** The distinct signs, commonest first. */
export const signsOf = (rows: Row[]): string[] => byFrequency(rows.flatMap(({ cells }) => cells));

export function decideSigns(rows: Row[], states: number): Parsed<Meaning> {
  const signs = signsOf(rows).filter((sign) => sign !== HOLE);
  const firstLineWith = (sign: string): number => rows.find(({ cells }) => cells.includes(sign))?.line ?? 1;
  if (signs.length === 0) return refuse(`Line ${rows[0].line} starts a board of nothing but holes.`);
  if (states === 2 && signs.includes('2'))
    return refuse(`Line ${firstLineWith('2')}: “2” is out of range. Turn on Three states to use it.`);

  const meaning = findMeaning(signs, states);
  if (meaning) return accept(meaning);

  // There are too many signs. The rarest is probably a typing error, unless it is a digit on a board of digits.
  const usesDigits = hasZeroAndOne(signs);
  const unexpected = signs.findLast((sign) => !usesDigits || !'012'.includes(sign)) ?? '';
  const advice = states === 2 && !usesDigits ? ' Correct it, or turn on Three states.' : '';
  return refuse(describeUnexpectedSign(firstLineWith(unexpected), unexpected) + advice);
}

const hasZeroAndOne = (signs: string[]): boolean => signs.includes('0') && signs.includes('1');

/** Undefined if the signs cannot be matched to the states. */
function findMeaning(commonestFirst: string[], states: number): Meaning | undefined {
  // The sort is stable, so of two signs that are equally bright, the rarer comes last and is taken for lit.
  const signs = [...commonestFirst].sort((a, b) => brightnessOf(a) - brightnessOf(b));
  const fullyLit = states - 1;
  const byAppearance = new Map(signs.map((sign) => [sign, stateByAppearance(sign, fullyLit)]));
  const distinctStates = new Set(byAppearance.values()).size;

  if (signs.every(isUnambiguous) && distinctStates >= Math.min(signs.length, states)) {
    // If two signs share a state, the empty cells may have been meant as something else, so the reading is a guess.
    return { lights: byAppearance, isGuess: signs.includes('') && signs.length > distinctStates };
  }
  if (signs.length === 1) return { lights: byAppearance, isGuess: true };
  if (signs.length === 2) return { lights: new Map(signs.map((sign, rank) => [sign, rank * fullyLit])), isGuess: true };
  // Beside 0 and 1, the third state would be written as 2, so any other sign there is not taken for a state of its own.
  if (signs.length === states && !hasZeroAndOne(signs))
    return { lights: new Map(signs.map((sign, rank) => [sign, rank])), isGuess: true };
  if (signs.every((sign) => STANDARD_SIGNS.has(sign)) && distinctStates > 1)
    return { lights: byAppearance, isGuess: true };
  return undefined;
}

function stateByAppearance(sign: string, fullyLit: number): number {
  // With three states, a board is written in 0, 1 and 2, so “1” is half lit although it is among the brightest signs.
  if (sign === '1') return 1;
  return looksLit(sign) ? fullyLit : 0;
}

const nameOf = (sign: string): string => (sign === '' ? 'an empty cell' : quote(sign));

export const describeUnexpectedSign = (line: number, sign: string): string =>
  `Line ${line}: ${nameOf(sign)} is not a light like the others.`;

export function describeSigns(lights: Meaning['lights'], shape: Shape): string {
  const brightestFirst = [...lights].sort((a, b) => b[1] - a[1]);
  const phrases = brightestFirst.map(([sign, light]) => `${nameOf(sign)} as ${describeLight(shape, light)}`);
  return `Took ${phrases.join(', ')}.`;
}
