// Puts the editor's goals and proofs into words.
import { sum } from '@/lib/shared/lists';
import type { Answer } from './answer';
import { describeNumber } from './describe';
import { type Goal, type GoalKind, goalKindOf } from './drawing';
import { hasDials } from './rules';

interface GoalWords {
  /** Completes “These presses …”. */
  plural: string;
  /** Completes “That …”. */
  singular: string;
  /** A sentence that says that the goal has been met. */
  met: string;
  /** Completes “But … needs 5”. */
  name: string;
}

const allTurned = (state: string): GoalWords => ({
  plural: `turn every light ${state}`,
  singular: `turns every light ${state}`,
  met: `Every light is ${state}.`,
  name: `all ${state}`,
});

const GOAL_WORDS: Record<GoalKind, GoalWords> = {
  on: allTurned('on'),
  off: allTurned('off'),
  same: {
    plural: 'make the lights all alike',
    singular: 'makes them all alike',
    met: 'The lights are all alike.',
    name: 'all alike',
  },
  pattern: {
    plural: 'make your pattern',
    singular: 'makes your pattern',
    met: 'That is your pattern.',
    name: 'your pattern',
  },
};

export const wordsForGoal = (goal: Goal): GoalWords => GOAL_WORDS[goalKindOf(goal)];

/** Explains the proof as something that the player can check on the board. */
export function explainProof({ drawing: { board, goal }, goalBoard, proof = [] }: Answer): string {
  const { states } = board;
  const { name } = wordsForGoal(goal);
  const diamonds = new Set(proof).size;
  if (diamonds === 1) return `No press changes the light with the diamond. But ${name} needs it to change.`;
  // If two weights add up to the number of states, a press that changed only one of the two would change their sum.
  if (diamonds === 2 && proof.length === states) {
    return `The two lights with diamonds always change together. But ${name} needs one to change more than the other.`;
  }

  const now = sum(proof.map((cell) => board.lights[cell]));
  const total = sum(proof.map((cell) => goalBoard.lights[cell]));
  if (states === 2) {
    const parity = (count: number): string => (count % 2 === 0 ? 'even' : 'odd');
    const wanted = goal === 'same' ? `0 or ${total}` : total;
    return `Count the lit diamonds: ${now}, an ${parity(now)} number. A press changes them in pairs, so it stays ${parity(now)}. But ${name} needs ${wanted}.`;
  }
  const adding = hasDials(board)
    ? 'Add up the numbers of the lights with diamonds.'
    : 'Add up the diamonds: half lit is 1 and lit is 2.';
  const weights = diamonds < proof.length ? ' A number on a diamond says how many times to count it.' : '';
  const steps = states === 6 ? 'sixes' : `${describeNumber(states)}s`;
  const wanted = goal === 'same' ? `a number in the ${states} times table` : total;
  return `${adding}${weights} They make ${now}. A press changes that only in ${steps}, but ${name} needs ${wanted}.`;
}
