import type { LocalDate } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { parseQuery } from '@/lib/shared/query';
import { quote } from '@/lib/shared/words';
import { formatBoardQuery, LINK_NAMES } from './board-link';
import { parsePuzzle } from './link';
import { type Board, boardWith, cellCount, type Shape } from './rules';

/** What the editor holds: any board, even a finished or impossible one, and the goal that it is solved for. */
export interface Drawing {
  board: Board;
  goal: Goal;
}

export type Goal = 'on' | 'off';

/**
 * Returns the board that has the same solutions as the drawing, but whose goal is all lights on. For the goal "all
 * off", every light is stepped back by one, because one step back from dark is lit.
 */
export function asPuzzle({ board, goal }: Drawing): Board {
  if (goal === 'on') return board;
  return boardWith(board, (cell) => (board.lights[cell] + board.states - 1) % board.states);
}

/**
 * Steps each listed light to its next state, once for each time that it is listed. Unlike a press, it changes no
 * others.
 */
export function stepLights(board: Board, cells: readonly number[]): Board {
  const lights = [...board.lights];
  for (const cell of cells) lights[cell] = (lights[cell] + 1) % board.states;
  return { ...board, lights };
}

/**
 * Cuts a hole, or fills one with a dark light. The last light cannot be cut out, because a board needs at least one.
 */
export function toggleHole(board: Board, cell: number): Board {
  const others = board.holes.filter((hole) => hole !== cell);
  const holes = others.length < board.holes.length ? others : [...others, cell].sort((a, b) => a - b);
  return holes.length < cellCount(board) ? boardWith({ ...board, holes }, (at) => board.lights[at]) : board;
}

/**
 * Gives a board another size or other rules. It keeps the lights and holes that still fit, counted from the top left
 * corner, and any new light is dark. If the number of states changes, lit lights stay lit and the rest become dark.
 */
export function reshape(board: Board, shape: Shape): Board {
  const { columns, states } = shape;
  const oldCellOf = (cell: number): number =>
    cell % columns < board.columns ? Math.floor(cell / columns) * board.columns + (cell % columns) : -1;
  const holes = range(cellCount(shape)).filter((cell) => board.holes.includes(oldCellOf(cell)));
  return boardWith({ ...shape, holes: holes.length < cellCount(shape) ? holes : [] }, (cell) => {
    const light = board.lights[oldCellOf(cell)] ?? 0;
    if (states === board.states) return light;
    return light === board.states - 1 ? states - 1 : 0;
  });
}

export function formatDrawingLink({ board, goal }: Drawing): string {
  return formatBoardQuery(board) + (goal === 'off' ? '&goal=off' : '');
}

/** Reads a link to the editor, or returns undefined if it names nothing. A link without a goal gets `defaultGoal`. */
export function parseDrawingLink(
  search: string,
  today: LocalDate,
  defaultGoal: Goal = 'on',
): Parsed<Drawing> | undefined {
  const query = parseQuery(search, [...LINK_NAMES, 'goal']);
  if (!query.ok) return query;
  if (Object.keys(query.value).length === 0) return undefined;
  const { goal = defaultGoal } = query.value;
  if (goal !== 'on' && goal !== 'off') return refuse(`In this link, “goal” must be on or off, not ${quote(goal)}.`);
  const puzzle = parsePuzzle(query.value, today);
  return puzzle.ok ? accept({ board: puzzle.value.start, goal }) : puzzle;
}
