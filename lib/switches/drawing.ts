// The editor's drawing: its goals, its link, and the small changes that a tap makes to it.
import type { LocalDate } from '@/lib/shared/dates';
import { cellCount } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { parseQuery } from '@/lib/shared/query';
import { quote } from '@/lib/shared/words';
import { formatBoardQuery, formatRows, LINK_NAMES, parseLights } from './board-link';
import { parsePuzzle } from './link';
import { type Board, boardWith, filledBoard, litBoard, modulo } from './rules';

/** What the editor holds: any board, even a finished or impossible one, and the goal that it is solved for. */
export interface Drawing {
  board: Board;
  goal: Goal;
}

const NAMED_GOALS = ['on', 'off', 'same'] as const;
type NamedGoal = (typeof NAMED_GOALS)[number];

/** A list is a pattern, which gives the value that each light must have. */
export type Goal = NamedGoal | readonly number[];

export const isPattern = (goal: Goal): goal is readonly number[] => typeof goal !== 'string';

export type GoalKind = NamedGoal | 'pattern';

export const goalKindOf = (goal: Goal): GoalKind => (isPattern(goal) ? 'pattern' : goal);

/** Every board that wins. Only the goal "all alike" has more than one, and the lit board is the first of those. */
export function goalBoards({ board, goal }: Drawing): Board[] {
  if (isPattern(goal)) return [boardWith(board, (cell) => goal[cell])];
  if (goal === 'same') return range(board.states).map((below) => filledBoard(board, board.states - 1 - below));
  return [goal === 'on' ? litBoard(board) : filledBoard(board, 0)];
}

/** Returns the board that is lit by the same presses that turn `board` into `goalBoard`. */
export function asPuzzle(board: Board, goalBoard: Board): Board {
  return boardWith(board, (cell) => modulo(board.lights[cell] - goalBoard.lights[cell] - 1, board.states));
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

const toggled = (cells: readonly number[], cell: number): number[] =>
  cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell].sort((a, b) => a - b);

/**
 * Cuts a hole, or fills one with a dark light. The last light cannot be cut out, because a board needs at least one.
 */
export function toggleHole(board: Board, cell: number): Board {
  const holes = toggled(board.holes, cell);
  return holes.length < cellCount(board) ? boardWith({ ...board, holes }, (at) => board.lights[at]) : board;
}

export function withWires(board: Board, from: number, targets: readonly number[]): Board {
  return { ...board, wires: board.wires?.map((others, cell) => (cell === from ? targets : others)) };
}

export const toggleWire = (board: Board, from: number, to: number): Board =>
  withWires(board, from, toggled(board.wires?.[from] ?? [], to));

export function formatDrawingLink({ board, goal }: Drawing): string {
  if (goal === 'on') return formatBoardQuery(board);
  return `${formatBoardQuery(board)}&goal=${isPattern(goal) ? formatRows({ ...board, lights: goal }) : goal}`;
}

/** Reads a link to the editor, or returns undefined if it names nothing. A link without a goal gets `defaultGoal`. */
export function parseDrawingLink(
  search: string,
  today: LocalDate,
  defaultGoal: (board: Board) => Goal = () => 'on',
): Parsed<Drawing> | undefined {
  const query = parseQuery(search, [...LINK_NAMES, 'goal']);
  if (!query.ok) return query;
  if (Object.keys(query.value).length === 0) return undefined;
  const puzzle = parsePuzzle(query.value, today);
  if (!puzzle.ok) return puzzle;
  const board = puzzle.value.start;
  const goal = query.value.goal === undefined ? accept(defaultGoal(board)) : parseGoal(query.value.goal, board);
  return goal.ok ? accept({ board, goal: goal.value }) : goal;
}

function parseGoal(text: string, board: Board): Parsed<Goal> {
  const named = NAMED_GOALS.find((name) => name === text);
  if (named) return accept(named);
  if (!/^[h-]*\d/.test(text)) {
    // Translators: {name}, {on}, {off} and {same} are words of the link, which stay in English.
    return refuse('In this link, {name} must be {on}, {off}, {same} or rows of lights, not {text}.', {
      name: quote('goal'),
      on: 'on',
      off: 'off',
      same: 'same',
      text: quote(text),
    });
  }
  const pattern = parseLights(text, board);
  // Translators: {problem} is a clause with its own full stop, such as "its rows have “3, 3” lights, but…".
  return pattern.ok ? pattern : refuse('The goal in this link does not fit: {problem}', { problem: pattern.error });
}
