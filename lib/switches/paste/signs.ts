// Decides what each sign of a pasted board means. A sign is a value that its cells have, such as “x”, “0” or “true”.
import { joinSentences, joinWithCommas, type Message, msg } from '@/lib/shared/messages';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { quote } from '@/lib/shared/words';
import { describeLight } from '@/lib/switches/describe';
import type { Shape } from '@/lib/switches/rules';

type Row = { line: number; cells: string[] };
/** `lights` gives each sign's state, from 0 for dark. `isGuess` says that the writer may have meant the opposite. */
type Meaning = { lights: Map<string, number>; isGuess: boolean };

export const HOLE = 'h';

/** A digit stands for the state that has its number. */
export const DIGITS = [...'012345'];
/** The arrows stand for four states. They point as a dial does, which turns clockwise and is lit when it points up. */
const ARROWS = [...'→↓←↑'];

/** The digits or the arrows, if there are several of either among these signs. */
export const familyOf = (signs: string[]): string[] | undefined =>
  [DIGITS, ARROWS].find((members) => signs.filter((sign) => members.includes(sign)).length > 1);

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

/** The digits and the arrows mean something by themselves too, but only on a board that is written in them. */
export const isKnownSign = (sign: string): boolean =>
  STANDARD_SIGNS.has(sign) || DIGITS.includes(sign) || ARROWS.includes(sign);

/** What stands before the name of a constant in code, such as the “Lamp.” of “Lamp.On”. */
const QUALIFIER = /^\w*\W/;

function brightnessOf(sign: string): number {
  const unqualified = sign.replace(QUALIFIER, '').toLowerCase() || sign;
  return BRIGHTNESS.get(sign) ?? BRIGHTNESS.get(unqualified) ?? UNLISTED_BRIGHTNESS;
}

export const looksLit = (sign: string): boolean => brightnessOf(sign) >= UNLISTED_BRIGHTNESS;

const isState = (sign: string, states: number): boolean => DIGITS.slice(0, states).includes(sign);

/** The distinct items, commonest first. */
export function byFrequency<T>(items: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

/** The distinct signs, commonest first. */
export const signsOf = (rows: Row[]): string[] => byFrequency(rows.flatMap(({ cells }) => cells));

/** The number of states that a board's signs show it to have. It is never fewer than the editor has already. */
export function countStates(rows: Row[], editorStates: number): number {
  const signs = signsOf(rows).filter((sign) => sign !== HOLE);
  if (areArrows(signs)) return ARROWS.length;
  // Beside a sign such as “#”, a digit is only another sign, and says nothing of the states.
  if (signs.some((sign) => !DIGITS.includes(sign) && brightnessOf(sign) !== DARKEST)) return editorStates;
  return Math.max(editorStates, ...signs.map((sign) => DIGITS.indexOf(sign) + 1));
}

const areArrows = (signs: string[]): boolean => signs.every((sign) => ARROWS.includes(sign));

export function decideSigns(rows: Row[], states: number): Parsed<Meaning> {
  const signs = signsOf(rows).filter((sign) => sign !== HOLE);
  const firstLineWith = (sign: string): number => rows.find(({ cells }) => cells.includes(sign))?.line ?? 1;
  if (signs.length === 0) return refuse('Line {line} starts a board of nothing but holes.', { line: rows[0].line });
  if (areArrows(signs)) return accept({ lights: new Map(ARROWS.map((sign, light) => [sign, light])), isGuess: false });

  const meaning = findMeaning(signs, states);
  if (meaning) return accept(meaning);

  // There are too many signs. The rarest is probably a typing error, unless it is a state on a board of such signs.
  const family = familyOf(signs);
  const unexpected = signs.findLast((sign) => !family?.includes(sign)) ?? '';
  // Translators: "Three states" is a choice among the editor's rules.
  const advice = states === 2 && !family && msg('Correct it, or turn on Three states.');
  return refuse(joinSentences([describeUnexpectedSign(firstLineWith(unexpected), unexpected), advice]));
}

const hasZeroAndOne = (signs: string[]): boolean => signs.includes('0') && signs.includes('1');

/** Undefined if the signs cannot be matched to the states. */
function findMeaning(commonestFirst: string[], states: number): Meaning | undefined {
  if (commonestFirst.length > 2 && commonestFirst.some((sign) => DIGITS.indexOf(sign) >= states)) return undefined;
  // The sort is stable, so of two signs that are equally bright, the rarer comes last and is taken for lit.
  const signs = [...commonestFirst].sort((a, b) => brightnessOf(a) - brightnessOf(b));
  const fullyLit = states - 1;
  const byAppearance = new Map(signs.map((sign) => [sign, stateByAppearance(sign, fullyLit)]));
  const distinctStates = new Set(byAppearance.values()).size;
  const isUnambiguous = (sign: string): boolean =>
    isState(sign, states) || [DARKEST, BRIGHTEST].includes(brightnessOf(sign));

  if (signs.every(isUnambiguous) && distinctStates >= Math.min(signs.length, states)) {
    // If two signs share a state, the empty cells may have been meant as something else, so the reading is a guess.
    return { lights: byAppearance, isGuess: signs.includes('') && signs.length > distinctStates };
  }
  if (signs.length === 1) return { lights: byAppearance, isGuess: true };
  if (signs.length === 2) return { lights: new Map(signs.map((sign, rank) => [sign, rank * fullyLit])), isGuess: true };
  // Beside 0 and 1, the third state would be written as 2, so any other sign there is not taken for a state of its own.
  if (signs.length === states && !hasZeroAndOne(signs) && !signs.some((sign) => ARROWS.includes(sign)))
    return { lights: new Map(signs.map((sign, rank) => [sign, rank])), isGuess: true };
  if (signs.every((sign) => STANDARD_SIGNS.has(sign) || isState(sign, states)) && distinctStates > 1)
    return { lights: byAppearance, isGuess: true };
  return undefined;
}

function stateByAppearance(sign: string, fullyLit: number): number {
  // With more than two states, “1” is not lit, although it is among the brightest signs.
  if (isState(sign, fullyLit + 1)) return Number(sign);
  return looksLit(sign) ? fullyLit : 0;
}

export function describeUnexpectedSign(line: number, sign: string): Message {
  if (sign === '') return msg('Line {line}: an empty cell is not a light like the others.', { line });
  return msg('Line {line}: {sign} is not a light like the others.', { line, sign: quote(sign) });
}

function describeMeaning(sign: string, state: Message): Message {
  // Translators: An item of "Took {meanings}.", for a spreadsheet's cell. {state} is a label such as "dark".
  if (sign === '') return msg('an empty cell as {state}', { state });
  // Translators: An item of "Took {meanings}." {state} is a label such as "lit", so "{sign} = {state}" will do.
  return msg('{sign} as {state}', { sign: quote(sign), state });
}

export function describeSigns(lights: Meaning['lights'], shape: Shape): Message {
  const brightestFirst = [...lights].sort((a, b) => b[1] - a[1]);
  const meanings = brightestFirst.map(([sign, light]) => describeMeaning(sign, describeLight(shape, light)));
  // Translators: How pasted signs were understood: "Took “O” as lit, “.” as dark." The list may follow a colon.
  return msg('Took {meanings}.', { meanings: joinWithCommas(meanings) });
}
