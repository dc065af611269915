import { chunk, range } from '@/lib/shared/lists';
import { accept, type Parsed, refuse } from '@/lib/shared/parsed';
import type { Attempt } from '@/lib/shared/save';
import type { Puzzle } from './puzzle';
import { type Board, canPress, isLit, netPresses, pressAll, remainingPresses } from './rules';
import { requireSolution } from './solver';

/** The presses of one attempt. A Restart begins another. */
export interface AttemptMoves {
  attempt: Attempt;
  moves: readonly number[];
  /** The presses that Undo has taken back. Redo plays the last of them first. */
  undone: readonly number[];
}

/**
 * The pencil marks of Go for par. `presses` are those of the player's win, without the repeats that cancel. `pattern`
 * is the quiet pattern that the player has added to them, in search of a shorter solution.
 */
export interface Pencil {
  presses: readonly number[];
  pattern: readonly number[];
}

export interface Progress extends AttemptMoves {
  /** The attempts that Restart has cleared away, oldest first. They are kept so that Undo can bring them back. */
  earlier?: readonly AttemptMoves[];
  /** The number of presses to beat, which the friend who sent the link took. */
  beat?: number;
  pencil?: Pencil;
}

export interface Game extends Progress {
  puzzle: Puzzle;
}

export const beginGame = (puzzle: Puzzle, attempt: Attempt): Game => ({ puzzle, attempt, moves: [], undone: [] });

export const boardOf = ({ puzzle, moves }: Game): Board => pressAll(puzzle.start, moves);

export const isWon = (game: Game): boolean => isLit(boardOf(game));

export const isBegun = ({ moves, undone }: AttemptMoves): boolean => moves.length + undone.length > 0;

export const canUndo = ({ moves, earlier }: Game): boolean => moves.length > 0 || earlier !== undefined;

/**
 * The one place where new presses are checked and added to a game. The machine and the first-paint script come here
 * through `press`, and a save is replayed through it when it is opened.
 */
export function applyPresses(game: Game, cells: readonly number[]): Parsed<Game> {
  let board = boardOf(game);
  for (const cell of cells) {
    if (!canPress(board, cell)) return refuse('A press is outside the board, in a hole, or on a light with no wires.');
    if (isLit(board)) return refuse('A press comes after the win.');
    board = pressAll(board, [cell]);
  }
  return accept({ ...game, moves: [...game.moves, ...cells], undone: [] });
}

/** Returns the very same game if the rules do not allow the press. */
export function press(game: Game, cell: number): Game {
  const pressed = applyPresses(game, [cell]);
  return pressed.ok ? pressed.value : game;
}

type Change = Partial<Game>;

export function undo({ moves, undone }: Game): Change {
  return { moves: moves.slice(0, -1), undone: [...undone, ...moves.slice(-1)] };
}

export function redo({ moves, undone }: Game): Change {
  return { moves: [...moves, ...undone.slice(-1)], undone: undone.slice(0, -1) };
}

export function restart(game: Game, next: Attempt): Change {
  const { attempt, moves, undone, earlier } = game;
  const kept = isBegun(game) ? [...(earlier ?? []), { attempt, moves, undone }] : earlier;
  // A win has been recorded as a result, so Undo has no need to bring it back.
  if (isWon(game)) {
    return { attempt: { ...next, practice: true }, moves: [], undone: [], earlier: undefined, pencil: undefined };
  }
  // A daily counts for the day that it was started on, which a Restart after midnight must not change.
  const { startedOn } = game.puzzle.daily ? attempt : next;
  // A first try lasts until the first win, so a Restart before then neither ends it nor gives another.
  return { attempt: { ...next, startedOn, practice: attempt.practice }, moves: [], undone: [], earlier: kept };
}

/** The pencil marks are the player's own work, so they are help only if the win that they come from had some. */
export function goForPar(game: Game, next: Attempt): Change {
  const attempt = { ...next, helped: next.helped || game.attempt.helped };
  return { ...restart(game, attempt), pencil: { presses: netPresses(game.puzzle.start, game.moves), pattern: [] } };
}

/** The whole solution that the pencil marks stand for. */
export const planOf = ({ presses, pattern }: Pencil): number[] => [...presses, ...pattern];

/** The cells that still have a pencil mark after the player's moves. */
export const goForParDots = ({ puzzle, pencil, moves }: Game): number[] =>
  pencil ? remainingPresses(puzzle.start, planOf(pencil), moves) : [];

export function undoRestart({ attempt: { helped }, earlier = [] }: Game): Change {
  const restored = earlier[earlier.length - 1];
  // The player still knows any hint that they had after the Restart, so the restored attempt counts as helped too.
  const attempt = { ...restored.attempt, helped: helped || restored.attempt.helped };
  return { ...restored, attempt, earlier: earlier.length > 1 ? earlier.slice(0, -1) : undefined };
}

export interface ReviewedPress {
  cell: number;
  /** The board that the press was made on, and a shortest solution of it. */
  board: Board;
  solution: number[];
  /** Whether the press made the shortest solution one press shorter. */
  useful: boolean;
  /** The places in the game, counted from 0, of the other presses of this cell that together cancel this one. */
  cancelledBy: number[];
}

/** Groups the presses of each cell, in order, into sets that change nothing, such as pairs with two states. */
function cancellingGroups({ states }: Board, moves: readonly number[]): number[][] {
  const placesOf = (cell: number): number[] => range(moves.length).filter((place) => moves[place] === cell);
  return [...new Set(moves)].flatMap((cell) => chunk(placesOf(cell), states)).filter(({ length }) => length === states);
}

export function reviewGame(start: Board, moves: readonly number[]): ReviewedPress[] {
  let board = start;
  let solution = requireSolution(start);
  const groups = cancellingGroups(start, moves);
  return moves.map((cell, place) => {
    const before = { board, solution };
    board = pressAll(board, [cell]);
    // If the press was part of the shortest solution, the rest of that is still a shortest solution, so it is kept.
    // Solving again could pick another of the same length, and the review's dots would jump about.
    const pressIndex = solution.indexOf(cell);
    solution = pressIndex < 0 ? requireSolution(board) : solution.filter((_, index) => index !== pressIndex);
    const cancelledBy = groups.find((group) => group.includes(place))?.filter((other) => other !== place) ?? [];
    return { cell, ...before, useful: solution.length < before.solution.length, cancelledBy };
  });
}
