import { formatDate } from '@/lib/shared/dates';
import { describePosition, positionOf } from '@/lib/shared/grid';
import { plural } from '@/lib/shared/words';
import { classicName, type ClassicName } from './board-link';
import { LEVELS } from './levels';
import { chapterOf } from './path';
import type { DailyKind, Puzzle } from './puzzle';
import {
  affectedCells,
  type Board,
  type CellState,
  hasDials,
  lightStateOf,
  type PressShape,
  type Shape,
  switchesOf,
} from './rules';
import { twistNameOf } from './twist';

const LIGHT_LABELS: Record<CellState, string> = { dark: 'dark', half: 'half lit', lit: 'lit', hole: 'hole' };

const PRESS_SHAPE_LABELS: Record<PressShape, string> = {
  plus: 'plus',
  diagonal: 'diagonal',
  king: 'king',
  knight: 'knight',
  lines: 'lines',
  hex: 'honeycomb',
  wired: 'wired',
};

const CLASSIC_LABELS: Record<ClassicName, string> = { ring: 'Ring', cross: 'Cross', diamond: 'Diamond' };

export const describeNumber = (count: number): string => ['two', 'three', 'four', 'five', 'six'][count - 2];

export function describeLight(shape: Shape, light: number): string {
  const state = lightStateOf(shape, light);
  return hasDials(shape) && state === 'half' ? `at ${light}` : LIGHT_LABELS[state];
}

export const describeState = (board: Board, cell: number): string =>
  board.holes.includes(cell) ? LIGHT_LABELS.hole : describeLight(board, board.lights[cell]);

export const describePressShape = (press: PressShape): string => PRESS_SHAPE_LABELS[press];

export const describeCell = (board: Board, cell: number): string =>
  `${describePosition(board, cell)}, ${describeState(board, cell)}`;

/** Tells somebody who cannot see the board where an arrow key will step over a hole, or be stopped by one. */
export function describeHolesBeside(shape: Shape, cell: number): string | undefined {
  const from = positionOf(shape, cell);
  const hasHoleAt = (down: number, across: number): boolean =>
    shape.holes.some((hole) => {
      const { row, fromLeft } = positionOf(shape, hole);
      return row === from.row + down && Math.floor(fromLeft) === Math.floor(from.fromLeft) + across;
    });
  const directions = [
    hasHoleAt(-1, 0) && 'above',
    hasHoleAt(0, -1) && 'left',
    hasHoleAt(0, 1) && 'right',
    hasHoleAt(1, 0) && 'below',
  ].filter(Boolean);
  return directions.length > 0 ? `Hole ${directions.join(', ')}` : undefined;
}

export const describePositions = (shape: Shape, cells: readonly number[]): string =>
  cells.map((cell) => describePosition(shape, cell)).join('; ');

/** Tells somebody who cannot see a wired light's map what its press changes. Other lights need no such words. */
export function describeWires(shape: Shape, cell: number): string | undefined {
  if (!shape.wires) return undefined;
  const affected = affectedCells(shape, cell);
  return affected.length > 0 ? `Changes ${describePositions(shape, affected)}` : 'Cannot be pressed';
}

/** Names each rule that is not the plain one. The list is empty for a plain board. */
export function describeOtherRules({ press, holes, wrap, states }: Shape): string[] {
  return [
    press !== 'plus' && describePressShape(press),
    holes.length > 0 && plural(holes.length, 'hole'),
    wrap && 'wrapped',
    states > 2 && `${describeNumber(states)} states`,
  ].filter((rule) => rule !== false);
}

/** A honeycomb has no columns, so it is told by its number of lights. */
function describeSize(shape: Shape): string {
  return shape.rowLengths ? plural(switchesOf(shape).length, 'light') : `${shape.rows}×${shape.columns}`;
}

export const describeShape = (shape: Shape): string => [describeSize(shape), ...describeOtherRules(shape)].join(' · ');

export function describeStars(stars: number | undefined): string {
  if (stars === undefined) return 'not won';
  return stars === 0 ? 'won with help' : `${stars} of 3 stars`;
}

export const levelNameOf = (level: number): string => LEVELS[level - 1].name;

/** Says where a level is on the path, such as “Cut-outs, 4 of 10”. */
export function describePlace(level: number): string {
  const { name, levels } = chapterOf(level);
  return `${name}, ${levels.indexOf(level) + 1} of ${levels.length}`;
}

export const DAILY_LABELS: Record<DailyKind, string> = { twist: 'Twist', classic: 'Classic' };

/** The short name of a puzzle, which is the headline of its screen. */
export function nameOf({ start, daily, twist, level }: Puzzle): string {
  if (daily) return twist ? twistNameOf(daily) : 'Classic Daily';
  if (level) return levelNameOf(level);
  const classic = classicName(start);
  if (classic) return CLASSIC_LABELS[classic];
  return start.rowLengths ? `${switchesOf(start).length}-light puzzle` : `${describeSize(start)} puzzle`;
}

/** Names a puzzle fully enough to tell it from any other, in a list or in a message. */
export function describePuzzle(puzzle: Puzzle): string {
  const { start, daily, twist, level } = puzzle;
  if (daily) {
    const date = formatDate(daily, { day: 'numeric', month: 'short', year: 'numeric' });
    return `${twist ? 'Twist · ' : ''}${nameOf(puzzle)} · ${date}`;
  }
  if (level) return `${nameOf(puzzle)} · ${describePlace(level)}`;
  return classicName(start) ? nameOf(puzzle) : describeShape(start);
}

const PRESS_RULES: Record<PressShape, string> = {
  plus: 'A press changes a light and the ones next to it.',
  diagonal: 'A press changes a light and the ones at its corners.',
  king: 'A press changes a light and all the ones around it.',
  knight: 'A press changes a light and the ones a knight’s jump away.',
  lines: 'A press changes its whole row and column.',
  hex: 'A press changes a light and the six around it.',
  wired: 'A press changes the lights on its small map.',
};

export function describeRule(shape: Shape): string {
  const { press, holes, wrap, states } = shape;
  return [
    PRESS_RULES[press],
    states === 3 && 'They go from dark to half to lit.',
    hasDials(shape) && 'They turn until they point up.',
    wrap && 'It works across the edges too.',
    // This sentence is left out when the rule is already long, because the smallest phone has no room for both.
    holes.length > 0 && !wrap && states === 2 && 'A hole has no light.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Is the same for two shapes if they have the same rules, whatever their size and wherever their holes are. */
export const rulesKeyOf = ({ press, holes, wrap, states }: Shape): string =>
  [press, holes.length > 0 && 'holes', wrap && 'wrap', states].filter(Boolean).join('-');

const SHAPES_TO_SPOT: Record<PressShape, string> = {
  plus: 'a plus',
  diagonal: 'an X',
  king: 'a block of nine',
  knight: 'a dot in a ring',
  lines: 'a row and a column',
  hex: 'a flower of seven',
  wired: 'a map with every light',
};

/** Names what one press leaves on a lit board, in words that complete “Look for …”. */
export const describeShapeToSpot = ({ press, wrap }: Shape): string =>
  `${SHAPES_TO_SPOT[press]} that is not lit${wrap ? ', even across an edge' : ''}`;

const IDEAS: Record<PressShape, string> = {
  plus: 'Press under each light until it is lit, row by row. If some are left, press in the top row and try again.',
  diagonal: 'Think of a chess board. A press changes only one colour, so do one colour at a time.',
  king: 'Every press changes a block of lights. Look for the corners of the blocks, and start at the edges.',
  knight: 'Few presses can change a corner. Turn the corners on first, and do the middle last.',
  lines: 'Look for a row and a column that are mostly not lit. Press where they cross.',
  hex: 'Turn on the top row by pressing under it. Then do the same for each row, all the way down.',
  wired: 'Find a light that only one press can change. Do that one first, and then look again.',
};

/** The idea that helps with a board of this shape, where no lesson's method wins it. */
export function describeIdea({ press, holes, wrap }: Shape): string {
  if (wrap) return 'Press under each dark light, one row at a time. If some are left, start from another row.';
  if (press === 'plus' && holes.length > 0) {
    return 'Few presses can change a light beside a hole. Turn those on first, and do the middle last.';
  }
  return IDEAS[press];
}
