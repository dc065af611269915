import { formatDate } from '@/lib/shared/dates';
import { describePosition } from '@/lib/shared/grid';
import { plural } from '@/lib/shared/words';
import { classicName, type ClassicName } from './board-link';
import { LEVELS } from './levels';
import { chapterOf } from './path';
import type { DailyKind, Puzzle } from './puzzle';
import { type Board, type CellState, cellStateOf, lightStateOf, type PressShape, type Shape } from './rules';
import { twistNameOf } from './twist';

const LIGHT_LABELS: Record<CellState, string> = { dark: 'dark', half: 'half lit', lit: 'lit', hole: 'hole' };

const PRESS_SHAPE_LABELS: Record<PressShape, string> = {
  plus: 'plus',
  diagonal: 'diagonal',
  king: 'king',
  knight: 'knight',
};

const CLASSIC_LABELS: Record<ClassicName, string> = { ring: 'Ring', cross: 'Cross', diamond: 'Diamond' };

export const describeLight = (shape: Shape, light: number): string => LIGHT_LABELS[lightStateOf(shape, light)];

export const describeState = (board: Board, cell: number): string => LIGHT_LABELS[cellStateOf(board, cell)];

export const describePressShape = (press: PressShape): string => PRESS_SHAPE_LABELS[press];

export const describeCell = (board: Board, cell: number): string =>
  `${describePosition(board, cell)}, ${describeState(board, cell)}`;

/** Tells somebody who cannot see the board where an arrow key will step over a hole, or be stopped by one. */
export function describeHolesBeside({ columns, holes }: Shape, cell: number): string | undefined {
  const column = cell % columns;
  const directions = [
    holes.includes(cell - columns) && 'above',
    column > 0 && holes.includes(cell - 1) && 'left',
    column < columns - 1 && holes.includes(cell + 1) && 'right',
    holes.includes(cell + columns) && 'below',
  ].filter(Boolean);
  return directions.length > 0 ? `Hole ${directions.join(', ')}` : undefined;
}

export function describeShape({ rows, columns, press, holes, wrap, states }: Shape): string {
  return [
    `${rows}×${columns}`,
    press !== 'plus' && describePressShape(press),
    holes.length > 0 && plural(holes.length, 'hole'),
    wrap && 'wrapped',
    states === 3 && 'three states',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeStars(stars: number | undefined): string {
  if (stars === undefined) return 'not solved';
  return stars === 0 ? 'solved with help' : `${stars} of 3 stars`;
}

export const levelNameOf = (level: number): string => LEVELS[level - 1].name;

/** Says where a level is on the path, such as “Cut-outs, 4 of 10”. */
export function describePlace(level: number): string {
  const { name, levels } = chapterOf(level);
  return `${name}, ${levels.indexOf(level) + 1} of ${levels.length}`;
}

export const DAILY_LABELS: Record<DailyKind, string> = { twist: 'Twist', classic: 'Classic' };

export function describePuzzle({ start, daily, twist, level }: Puzzle): string {
  if (daily) {
    const name = twist ? `Twist · ${twistNameOf(daily)}` : 'Classic Daily';
    return `${name} · ${formatDate(daily, { day: 'numeric', month: 'short', year: 'numeric' })}`;
  }
  if (level) return `${levelNameOf(level)} · ${describePlace(level)}`;
  const classic = classicName(start);
  return classic ? CLASSIC_LABELS[classic] : describeShape(start);
}

const AFFECTED_LIGHTS: Record<PressShape, string> = {
  plus: 'its neighbours',
  diagonal: 'those at its corners',
  king: 'all eight around it',
  knight: 'those a knight’s move away',
};

export function describeRule({ press, holes, wrap, states }: Shape): string {
  const affected = `a light and ${AFFECTED_LIGHTS[press]}`;
  return [
    states === 3 ? `A press steps ${affected}: dark, half, lit.` : `A press flips ${affected}.`,
    wrap && 'Opposite edges join.',
    // This sentence is left out when the rule is already long, because the smallest phone has no room for both.
    holes.length > 0 && !wrap && states === 2 && 'Holes have no light.',
  ]
    .filter(Boolean)
    .join(' ');
}

const SHAPES_TO_SPOT: Record<PressShape, string> = {
  plus: 'a plus',
  diagonal: 'an X',
  king: 'a block of nine',
  knight: 'a dot in a ring',
};

/** Names what one press leaves on a lit board, in words that complete “Look for …”. */
export const describeShapeToSpot = ({ press, wrap }: Shape): string =>
  `${SHAPES_TO_SPOT[press]} that is not lit${wrap ? ', even across an edge' : ''}`;

const IDEAS: Record<PressShape, string> = {
  plus: 'Press under each light until it is lit, row by row. If some are left, press in the top row and try again.',
  diagonal: 'Think of a chessboard. A press changes only its own colour, so light one colour at a time.',
  king: 'Every press flips a block. Look for the corners of the blocks, and start at the edges.',
  knight: 'Few presses can change a light in a corner. Light the corners first, and then work inwards.',
};

/** The idea that helps with a board of this shape, where no lesson's method wins it. */
export function describeIdea({ press, holes, wrap }: Shape): string {
  if (wrap) return 'Light one row at a time, from the row below it. If some are left, start from another row.';
  if (press === 'plus' && holes.length > 0) {
    return 'Few presses can change a light at a tip or by a hole. Light those first, and then work inwards.';
  }
  return IDEAS[press];
}
