// Deals the Twist, the daily puzzle whose rule changes with the weekday. A link holds only the date, so nothing here
// may ever change the board that a date gives.
import { dayNumber, type LocalDate, weekday } from '@/lib/shared/dates';
import { cellCount } from '@/lib/shared/grid';
import { type Message, msg } from '@/lib/shared/messages';
import { createRandom, type Random } from '@/lib/shared/random';
import { knownBoard } from './board-link';
import { type Board, boardSolvedBy, isSwitch, modulo, PLAIN, type Shape, switchesOf } from './rules';
import PICKS from './twist-picks.json' with { type: 'json' };

const OUTLINES = {
  heart: 'h00h00h-0000000-0000000-h00000h-hh000hh-hhh0hhh',
  diamond: 'hhh0hhh-hh000hh-h00000h-0000000-h00000h-hh000hh-hhh0hhh',
  wheel: 'hh000hh-h00000h-0000000-000h000-0000000-h00000h-hh000hh',
  house: 'hhh0hhh-hh000hh-h00000h-0000000-h00000h-h00h00h-h00h00h',
  mushroom: 'hh000hh-h00000h-0000000-0000000-hh000hh-hh000hh',
  butterfly: '00hhh00-000h000-0000000-h00000h-0000000-000h000',
  cat: '0hhhhh0-00hhh00-0000000-0h000h0-0000000-h00000h',
  shield: '0000000-0000000-0000000-0000000-h00000h-hh000hh-hhh0hhh',
  ghost: 'hh000hh-h00000h-00h0h00-0000000-0000000-0000000-0h0h0h0',
  castle: '0h0h0h0-0000000-0000000-0000000-000h000-000h000',
  cup: '0000000-0000000-h00000h-hh000hh-hhh0hhh-h00000h',
  shirt: '00hhh00-0000000-0000000-h00000h-h00000h-h00000h',
};

/** Draws the size or outline of a board, and gives it its rules. */
type DrawShape = (random: Random) => Shape;

const pick = <T>(random: Random, items: readonly T[]): T => items[random(items.length)];

function cutOut(rules: Partial<Shape> = {}): DrawShape {
  return (random) => ({ ...knownBoard(pick(random, Object.values(OUTLINES))), ...rules });
}

function rectangle(sides: number[], rules: Partial<Shape>): DrawShape {
  return (random) => ({ ...PLAIN, rows: pick(random, sides), columns: pick(random, sides), ...rules });
}

const TWO_RULES = [
  cutOut({ press: 'king' }),
  cutOut({ press: 'diagonal' }),
  cutOut({ states: 3 }),
  rectangle([7], { press: 'king', wrap: true }),
  rectangle([6, 7], { press: 'diagonal', wrap: true }),
  rectangle([5, 6], { press: 'diagonal', states: 3 }),
  rectangle([5, 6], { wrap: true, states: 3 }),
];

interface Character {
  name: Message;
  /** The range of the number of presses that a board is made from. The symmetry may add up to three more. */
  presses: [least: number, most: number];
  drawShape: DrawShape;
}

/** The character of each weekday, from Monday. */
const CHARACTERS: Character[] = [
  // Translators: A board with holes, like a shape cut out of paper.
  { name: msg('Cut-out', { context: 'twist' }), presses: [4, 6], drawShape: cutOut() },
  {
    // Translators: Presses work along the diagonals.
    name: msg('Criss-cross', { context: 'twist' }),
    presses: [5, 7],
    drawShape: rectangle([5, 6, 7], { press: 'diagonal' }),
  },
  // Translators: A press goes over one edge and comes back at the other.
  { name: msg('Wraparound', { context: 'twist' }), presses: [5, 7], drawShape: rectangle([6, 7], { wrap: true }) },
  // Translators: The chess piece.
  { name: msg('King', { context: 'twist' }), presses: [4, 6], drawShape: rectangle([5, 6, 7, 8], { press: 'king' }) },
  // Translators: The chess piece.
  { name: msg('Knight', { context: 'twist' }), presses: [4, 6], drawShape: rectangle([5, 6, 7], { press: 'knight' }) },
  { name: msg('Half light', { context: 'twist' }), presses: [7, 10], drawShape: rectangle([5, 6], { states: 3 }) },
  {
    // Translators: A board with two unusual rules.
    name: msg('Double trouble', { context: 'twist' }),
    presses: [6, 9],
    drawShape: (random) => pick(random, TWO_RULES)(random),
  },
];

export const twistNameOf = (date: LocalDate): Message => CHARACTERS[weekday(date)].name;

/** Returns the cell in the same row that is as far from the right as this one is from the left. */
const mirrored = ({ columns }: Shape, cell: number): number => cell + columns - 1 - 2 * (cell % columns);

/** Returns where a cell is after the board has been turned upside down. */
const turned = (shape: Shape, cell: number): number => cellCount(shape) - 1 - cell;

/** Each symmetry gives the cells that are pressed together with one cell. */
const SYMMETRIES: ((shape: Shape, cell: number) => number[])[] = [
  (shape, cell) => [cell, mirrored(shape, cell)],
  (shape, cell) => [cell, turned(shape, cell)],
  (shape, cell) => [cell, mirrored(shape, cell), turned(shape, cell), turned(shape, mirrored(shape, cell))],
];

/** Makes a board from presses that are placed symmetrically, so that its lights form a design instead of noise. */
function designBoard({ presses: [least, most], drawShape }: Character, random: Random): Board {
  const shape = drawShape(random);
  const symmetry = pick(random, SYMMETRIES);
  const count = least + random(most - least + 1);
  const presses: number[] = [];
  while (presses.length < count) {
    const cells = new Set(symmetry(shape, pick(random, switchesOf(shape))));
    presses.push(...[...cells].filter((cell) => isSwitch(shape, cell)));
  }
  return boardSolvedBy(shape, presses);
}

const FIRST_MONDAY = '2026-12-28';

/**
 * Most designs are too easy, too hard or ugly, and judging one takes too long to do as a link opens. So the designs of
 * each day are numbered, and `PICKS` has the number that was chosen: one list for each week, from Monday to Sunday.
 * `docs/path.md` says how they were chosen. The weeks repeat before the first of them and after the last.
 */
export function twistBoard(date: LocalDate): Board {
  const day = weekday(date);
  const week = modulo(Math.floor((dayNumber(date) - dayNumber(FIRST_MONDAY)) / 7), PICKS.length);
  return designBoard(CHARACTERS[day], createRandom(`twist:${week}:${day}:${PICKS[week][day]}`));
}
