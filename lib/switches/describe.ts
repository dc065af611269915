import { describeDate } from '@/lib/shared/dates';
import { describePosition, positionOf } from '@/lib/shared/grid';
import {
  joinSentences,
  joinWithCommas,
  joinWithDots,
  joinWithSemicolons,
  type Message,
  msg,
} from '@/lib/shared/messages';
import { classicName, type ClassicName } from './board-link';
import { LEVELS } from './levels';
import { chapterOf } from './path';
import type { DailyKind, Puzzle } from './puzzle';
import {
  affectedCells,
  type Board,
  canWrap,
  type CellState,
  hasDials,
  lightStateOf,
  type PressShape,
  type Shape,
  switchesOf,
} from './rules';
import { twistNameOf } from './twist';

const LIGHT_LABELS: Record<CellState, Message> = {
  dark: msg('dark', { context: 'state of a light' }),
  half: msg('half lit', { context: 'state of a light' }),
  lit: msg('lit', { context: 'state of a light' }),
  hole: msg('hole', { context: 'state of a light' }),
};

const PRESS_SHAPE_LABELS: Record<PressShape, Message> = {
  plus: msg('plus', { context: 'press shape' }),
  diagonal: msg('diagonal', { context: 'press shape' }),
  // Translators: The chess piece.
  king: msg('king', { context: 'press shape' }),
  // Translators: The chess piece.
  knight: msg('knight', { context: 'press shape' }),
  // Translators: A press changes its whole row and column.
  lines: msg('lines', { context: 'press shape' }),
  hex: msg('honeycomb', { context: 'press shape' }),
  // Translators: Each light is wired to its own set of other lights.
  wired: msg('wired', { context: 'press shape' }),
};

const CLASSIC_LABELS: Record<ClassicName, Message> = {
  ring: msg('Ring', { context: 'shape of a puzzle' }),
  cross: msg('Cross', { context: 'shape of a puzzle' }),
  diamond: msg('Diamond', { context: 'shape of a puzzle' }),
};

const STATES_LABELS: Record<number, Message> = {
  3: msg('three states'),
  4: msg('four states'),
  5: msg('five states'),
  6: msg('six states'),
};

export function describeLight(shape: Shape, light: number): Message {
  const state = lightStateOf(shape, light);
  // Translators: The state of a light that is a dial, which points at this number.
  return hasDials(shape) && state === 'half' ? msg('at {number}', { number: light }) : LIGHT_LABELS[state];
}

export const describeState = (board: Board, cell: number): Message =>
  board.holes.includes(cell) ? LIGHT_LABELS.hole : describeLight(board, board.lights[cell]);

export const describePressShape = (press: PressShape): Message => PRESS_SHAPE_LABELS[press];

export const describeCell = (board: Board, cell: number): Message =>
  joinWithCommas([describePosition(board, cell), describeState(board, cell)]);

/** Tells somebody who cannot see the board where an arrow key will step over a hole, or be stopped by one. */
export function describeHolesBeside(shape: Shape, cell: number): Message | undefined {
  const from = positionOf(shape, cell);
  const hasHoleAt = (down: number, across: number): boolean =>
    shape.holes.some((hole) => {
      const { row, fromLeft } = positionOf(shape, hole);
      return row === from.row + down && Math.floor(fromLeft) === Math.floor(from.fromLeft) + across;
    });
  const directions = [
    hasHoleAt(-1, 0) && msg('above', { context: 'where a hole is' }),
    hasHoleAt(0, -1) && msg('left', { context: 'where a hole is' }),
    hasHoleAt(0, 1) && msg('right', { context: 'where a hole is' }),
    hasHoleAt(1, 0) && msg('below', { context: 'where a hole is' }),
  ].filter((direction) => direction !== false);
  if (directions.length === 0) return undefined;
  // Translators: Where the holes beside a light are, such as "Hole above, left".
  return msg('Hole {directions}', { directions: joinWithCommas(directions) });
}

export const describePositions = (shape: Shape, cells: readonly number[]): Message =>
  joinWithSemicolons(cells.map((cell) => describePosition(shape, cell)));

/** Tells somebody who cannot see a wired light's map what its press changes. Other lights need no such words. */
export function describeWires(shape: Shape, cell: number): Message | undefined {
  if (!shape.wires) return undefined;
  const affected = affectedCells(shape, cell);
  if (affected.length === 0) return msg('Cannot be pressed');
  // Translators: Pressing this light changes the lights at these positions, such as "row 1, column 2; row 2, column 2".
  return msg('Changes {positions}', { positions: describePositions(shape, affected) });
}

/** Names each rule that is not the plain one. The list is empty for a plain board. */
export function describeOtherRules({ press, holes, wrap, states }: Shape): Message[] {
  return [
    press !== 'plus' && describePressShape(press),
    holes.length > 0 && msg('{count, plural, one {# hole} other {# holes}}', { count: holes.length }),
    // Translators: A rule of a board, by which a press goes over one edge and comes back at the other.
    wrap && msg('wrapped'),
    states > 2 && STATES_LABELS[states],
  ].filter((rule) => rule !== false);
}

/** A honeycomb has no columns, so it is told by its number of lights. */
function describeSize(shape: Shape): Message {
  // Translators: A board's size. In a language that runs from right to left, put it between U+2066 and U+2069.
  if (!shape.rowLengths) return msg('{rows}×{columns}', { rows: shape.rows, columns: shape.columns });
  return msg('{count, plural, one {# light} other {# lights}}', { count: switchesOf(shape).length });
}

export const describeShape = (shape: Shape): Message =>
  joinWithDots([describeSize(shape), ...describeOtherRules(shape)]);

export function describeStars(stars: number | undefined): Message {
  if (stars === undefined) return msg('not won');
  return stars === 0 ? msg('won with help') : msg('{stars} of 3 stars', { stars });
}

export const levelNameOf = (level: number): Message => LEVELS[level - 1].name;

/** Says where a level is on the path, such as “Cut-outs, 4 of 10”. */
export function describePlace(level: number): Message {
  const { name, levels } = chapterOf(level);
  const place = levels.indexOf(level) + 1;
  // Translators: A level's place in its chapter, such as "Cut-outs, 4 of 10".
  return msg('{chapter}, {place} of {count}', { chapter: name, place, count: levels.length });
}

export const DAILY_LABELS: Record<DailyKind, Message> = {
  // Translators: The name of the daily puzzle whose rule changes with the weekday.
  twist: msg('Twist'),
  // Translators: The name of the daily puzzle with the plain rule.
  classic: msg('Classic'),
};

/** The short name of a puzzle, which is the headline of its screen. */
export function nameOf({ start, daily, twist, level }: Puzzle): Message {
  if (daily) return twist ? twistNameOf(daily) : msg('Classic Daily');
  if (level) return levelNameOf(level);
  const classic = classicName(start);
  if (classic) return CLASSIC_LABELS[classic];
  if (!start.rowLengths) return msg('{rows}×{columns} puzzle', { rows: start.rows, columns: start.columns });
  return msg('{count, plural, one {#-light puzzle} other {#-light puzzle}}', { count: switchesOf(start).length });
}

/** Names a puzzle fully enough to tell it from any other, in a list or in a message. */
export function describePuzzle(puzzle: Puzzle): Message {
  const { start, daily, twist, level } = puzzle;
  if (daily) {
    const date = describeDate(daily, { day: 'numeric', month: 'short', year: 'numeric' });
    return joinWithDots([twist && DAILY_LABELS.twist, nameOf(puzzle), date]);
  }
  if (level) return joinWithDots([nameOf(puzzle), describePlace(level)]);
  return classicName(start) ? nameOf(puzzle) : describeShape(start);
}

const PRESS_RULES: Record<PressShape, Message> = {
  plus: msg('A press changes a light and the ones next to it.'),
  diagonal: msg('A press changes a light and the ones at its corners.'),
  king: msg('A press changes a light and all the ones around it.'),
  knight: msg('A press changes a light and the ones a knight’s jump away.'),
  lines: msg('A press changes its whole row and column.'),
  hex: msg('A press changes a light and the six around it.'),
  wired: msg('A press changes the lights on its small map.'),
};

export function describeRule(shape: Shape): Message {
  const { press, holes, wrap, states } = shape;
  return joinSentences([
    PRESS_RULES[press],
    // Translators: “They” are the lights that a press changes.
    states === 3 && msg('They go from dark to half to lit.'),
    // Translators: “They” are the lights that a press changes, which are dials here.
    hasDials(shape) && msg('They turn until they point up.'),
    // Translators: “It” is a press.
    wrap && msg('It works across the edges too.'),
    // This sentence is left out when the rule is already long, because the smallest phone has no room for both.
    holes.length > 0 && !wrap && states === 2 && msg('A hole has no light.'),
  ]);
}

/** Is the same for two shapes if they have the same rules, whatever their size and wherever their holes are. */
export const rulesKeyOf = ({ press, holes, wrap, states }: Shape): string =>
  [press, holes.length > 0 && 'holes', wrap && 'wrap', states].filter(Boolean).join('-');

const SHAPES_TO_SPOT: Record<PressShape, Message> = {
  plus: msg('Restart, and look for a plus that is not lit.'),
  diagonal: msg('Restart, and look for an X that is not lit.'),
  king: msg('Restart, and look for a block of nine that is not lit.'),
  knight: msg('Restart, and look for a dot in a ring that is not lit.'),
  lines: msg('Restart, and look for a row and a column that is not lit.'),
  hex: msg('Restart, and look for a flower of seven that is not lit.'),
  wired: msg('Restart, and look for a map with every light that is not lit.'),
};

const WRAPPED_SHAPES_TO_SPOT = {
  plus: msg('Restart, and look for a plus that is not lit, even across an edge.'),
  diagonal: msg('Restart, and look for an X that is not lit, even across an edge.'),
  king: msg('Restart, and look for a block of nine that is not lit, even across an edge.'),
  knight: msg('Restart, and look for a dot in a ring that is not lit, even across an edge.'),
};

/** Tells the player to look for what one press leaves on a lit board. */
export const describeShapeToSpot = ({ press, wrap }: Shape): Message =>
  wrap && canWrap(press) ? WRAPPED_SHAPES_TO_SPOT[press] : SHAPES_TO_SPOT[press];

const IDEAS: Record<PressShape, Message> = {
  plus: msg(
    'Press under each light until it is lit, row by row. If some are left, press in the top row and try again.',
  ),
  diagonal: msg('Think of a chess board. A press changes only one colour, so do one colour at a time.'),
  king: msg('Every press changes a block of lights. Look for the corners of the blocks, and start at the edges.'),
  knight: msg('Few presses can change a corner. Turn the corners on first, and do the middle last.'),
  lines: msg('Look for a row and a column that are mostly not lit. Press where they cross.'),
  hex: msg('Turn on the top row by pressing under it. Then do the same for each row, all the way down.'),
  wired: msg('Find a light that only one press can change. Do that one first, and then look again.'),
};

/** The idea that helps with a board of this shape, where no lesson's method wins it. */
export function describeIdea({ press, holes, wrap }: Shape): Message {
  if (wrap) return msg('Press under each dark light, one row at a time. If some are left, start from another row.');
  if (press === 'plus' && holes.length > 0) {
    return msg('Few presses can change a light beside a hole. Turn those on first, and do the middle last.');
  }
  return IDEAS[press];
}
