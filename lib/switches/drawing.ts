import type { LocalDate } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import { parseQuery } from '@/lib/shared/query';
import { quote } from '@/lib/shared/words';
import { formatBoardQuery, LINK_NAMES } from './board-link';
import { parsePuzzle } from './link';
import { type Board, cellCount, type Shape } from './rules';

/** What the editor holds: any board, even a finished or impossible one, and the goal that it is solved for. */
export interface Drawing {
  board: Board;
  goal: 'on' | 'off';
}

/** The board that the same presses light. Stepping every light back by one turns "all off" into "all on". */
export function asPuzzle({ board, goal }: Drawing): Board {
  if (goal === 'on') return board;
  return { ...board, lights: board.lights.map((light) => (light + board.states - 1) % board.states) };
}

/** Steps each of these lights alone, once for each time it is listed. */
export function stepLights(board: Board, cells: readonly number[]): Board {
  const lights = [...board.lights];
  for (const cell of cells) lights[cell] = (lights[cell] + 1) % board.states;
  return { ...board, lights };
}

/** Keeps what fits, from the top left corner. Lit stays lit; new and half-lit lights become dark. */
export function reshape(board: Board, { rows, columns, wrap, states }: Shape): Board {
  const lights = range(cellCount({ rows, columns })).map((cell) => {
    const column = cell % columns;
    const light = column < board.columns ? (board.lights[Math.floor(cell / columns) * board.columns + column] ?? 0) : 0;
    if (states === board.states) return light;
    return light === board.states - 1 ? states - 1 : 0;
  });
  return { rows, columns, wrap, states, lights };
}

export function formatDrawingLink({ board, goal }: Drawing): string {
  return formatBoardQuery(board) + (goal === 'off' ? '&goal=off' : '');
}

/** Undefined when the link names nothing. */
export function parseDrawingLink(search: string, today: LocalDate): Parsed<Drawing> | undefined {
  const query = parseQuery(search, [...LINK_NAMES, 'goal']);
  if (!query.ok) return query;
  if (Object.keys(query.value).length === 0) return undefined;
  const { goal = 'on' } = query.value;
  if (goal !== 'on' && goal !== 'off') return refuse(`In this link, “goal” must be on or off, not ${quote(goal)}.`);
  const puzzle = parsePuzzle(query.value, today);
  return puzzle.ok ? accept({ board: puzzle.value.start, goal }) : puzzle;
}
