import { proofOfImpossibility, type Solution, solve } from '@/lib/switches/analysis';
import { asPuzzle, type Drawing } from '@/lib/switches/drawing';
import { fewestChanges } from '@/lib/switches/repair';
import { type Board, remainingPresses } from '@/lib/switches/rules';

/** A solution, or else a proof and, if it is within reach, a repair. */
export interface Answer {
  drawing: Drawing;
  /** The all-on board with the same solutions. */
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

export const pressesLeft = ({ puzzle, solution }: Answer, ticks: readonly number[]): number[] =>
  remainingPresses(puzzle, solution?.presses ?? [], ticks);
