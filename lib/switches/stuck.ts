// Chooses what to tell a player who is stuck. A lesson is named only if its method really wins the board.
import { sum } from '@/lib/shared/lists';
import type { Message } from '@/lib/shared/messages';
import { shapeKeyOf } from './board-link';
import { bottomAfterChase } from './chase';
import { describeIdea, describeShapeToSpot } from './describe';
import { boardOf, type Game } from './game';
import { LESSON_NUMBERS } from './lessons';
import { affectedCells, type Board, hasPlainRules, PLAIN, pressableCells, pressAll } from './rules';
import { requireSolution } from './solver';

export interface StuckAdvice {
  /** The idea that works on this board, where a lesson alone does not say enough. */
  idea?: Message;
  lesson?: number;
}

/** On the plain 5×5, a board of this par or less is quicker to spot than to chase. */
const MOST_PAR_TO_SPOT = 4;

/** Whether a board can be won at par by presses that each bring the lights as much nearer to lit as any press would. */
function canBeSpotted(board: Board, solution: readonly number[]): boolean {
  if (solution.length === 0) return true;
  const { lights, states } = board;
  const gainOf = (cell: number): number =>
    sum(affectedCells(board, cell).map((light) => (lights[light] === states - 1 ? 1 - states : 1)));
  const mostGain = Math.max(...pressableCells(board).map(gainOf));
  const next = solution.findIndex((cell) => gainOf(cell) === mostGain);
  const rest = solution.filter((_, index) => index !== next);
  return next >= 0 && canBeSpotted(pressAll(board, [solution[next]]), rest);
}

/** Returns undefined until a game has taken three times its par. */
export function adviceWhenStuck(game: Game, par: number): StuckAdvice | undefined {
  if (game.moves.length < 3 * par) return undefined;
  const { start } = game.puzzle;
  const isPlain = shapeKeyOf(start) === shapeKeyOf(PLAIN);
  if ((!isPlain || par <= MOST_PAR_TO_SPOT) && canBeSpotted(start, requireSolution(start))) {
    return { idea: describeShapeToSpot(start), lesson: LESSON_NUMBERS.shape };
  }
  // Chasing, as the lesson teaches it, works at any size, but only under the plain rules.
  if (hasPlainRules(start) && !bottomAfterChase(boardOf(game)).includes('0')) return { lesson: LESSON_NUMBERS.chase };
  return isPlain ? { lesson: LESSON_NUMBERS.bottomRow } : { idea: describeIdea(start) };
}
