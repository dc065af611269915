import { proofOfImpossibility, type Solution, solve } from './analysis';
import { asPuzzle, type Drawing, goalBoards } from './drawing';
import { fewestChanges } from './repair';
import { type Board, remainingPresses } from './rules';
import { isSolvable } from './solver';

/**
 * What the solver says about a drawing. A solvable one has a `solution`. Any other has a `proof` that it is impossible,
 * and also a `repair` unless the search for one gave up.
 */
export interface Answer {
  drawing: Drawing;
  /** The board that wins. Where several do, it is the one that takes the fewest presses. */
  goalBoard: Board;
  /** The board that has the same solutions as the drawing, but whose goal is all lights on. */
  puzzle: Board;
  solution?: Solution;
  proof?: number[];
  repair?: number[];
}

export function answerFor(drawing: Drawing): Answer {
  const answers = goalBoards(drawing).map((goalBoard) => {
    const puzzle = asPuzzle(drawing.board, goalBoard);
    return { drawing, goalBoard, puzzle, solution: solve(puzzle) };
  });
  const lengthOf = ({ solution }: Answer): number => solution?.presses.length ?? Infinity;
  const best = answers.reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a));
  if (best.solution) return best;
  const anyStateWins = drawing.goal === 'same';
  return {
    ...best,
    proof: proofOfImpossibility(best.puzzle, anyStateWins),
    repair: fewestChanges(best.puzzle, anyStateWins),
  };
}

export const canReachGoal = (drawing: Drawing): boolean =>
  goalBoards(drawing).some((goalBoard) => isSolvable(asPuzzle(drawing.board, goalBoard)));

/** The presses of the solution that have not been ticked off yet. */
export const pressesLeft = ({ puzzle, solution }: Answer, ticks: readonly number[]): number[] =>
  remainingPresses(puzzle, solution?.presses ?? [], ticks);
