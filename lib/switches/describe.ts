import { formatDate } from '@/lib/shared/dates';
import { describePosition } from '@/lib/shared/grid';
import { plural } from '@/lib/shared/words';
import { classicName, type ClassicName } from './board-link';
import type { Puzzle } from './puzzle';
import { type Board, type CellState, cellStateOf, lightStateOf, type PressShape, type Shape } from './rules';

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

export function describePuzzle({ start, daily, level }: Puzzle): string {
  if (daily) return `Daily · ${formatDate(daily, { day: 'numeric', month: 'short', year: 'numeric' })}`;
  if (level) return `Level ${level}`;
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
