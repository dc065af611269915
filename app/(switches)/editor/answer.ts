import { proofOfImpossibility, type Solution, solve } from '@/lib/switches/analysis';
import { asPuzzle, type Drawing } from '@/lib/switches/drawing';
import { fewestChanges } from '@/lib/switches/repair';
import { type Board, remainingPresses } from '@/lib/switches/rules';

/**
 * What the solver says about a drawing. A solvable one has a `solution`. Any other has a `proof` that it is impossible,
 * and also a `repair` unless the search for one gave up.
 */
export interface Answer {
  drawing: Drawing;
  /** The board that has the same solutions as the drawing, but whose goal is all lights on. */
  puzzle: Board;
  solution?: Solution;
  proof?: number[];
  repair?: number[];
}

export function answerFor(drawing: Drawing): Answer {
  const puzzle = asPuzzle(drawing);
  const solution = solve(puzzle);
  if (solution) return { drawing, puzzle, solution };
  return { drawing, puzzle, proof: proofOfImpossibility(puzzle), repair: fewestChanges(puzzle) };
}

/** The presses of the solution that have not been ticked off yet. */
export const pressesLeft = ({ puzzle, solution }: Answer, ticks: readonly number[]): number[] =>
  remainingPresses(puzzle, solution?.presses ?? [], ticks);
