// Puts the editor's goals and proofs into words.
import { sum } from '@/lib/shared/lists';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import type { Answer } from './answer';
import { type Goal, type GoalKind, goalKindOf } from './drawing';
import { hasDials } from './rules';

interface GoalWords {
  met: Message;
  takes: (presses: number) => Message;
  /** Follows the par. */
  isFewest: Message;
  /** Follows the advice on how to press the solution's dots. */
  result: Message;
  isOutOfReach: Message;
}

const GOAL_WORDS: Record<GoalKind, GoalWords> = {
  on: {
    met: msg('Every light is on.'),
    takes: (count) => msg('{count, plural, one {# press} other {# presses}} can turn every light on.', { count }),
    isFewest: msg('That is the fewest presses that turn every light on.'),
    result: msg('That turns every light on.'),
    isOutOfReach: msg('So far, no presses turn every light on.'),
  },
  off: {
    met: msg('Every light is off.'),
    takes: (count) => msg('{count, plural, one {# press} other {# presses}} can turn every light off.', { count }),
    isFewest: msg('That is the fewest presses that turn every light off.'),
    result: msg('That turns every light off.'),
    isOutOfReach: msg('So far, no presses turn every light off.'),
  },
  same: {
    met: msg('The lights are all alike.'),
    takes: (count) => msg('{count, plural, one {# press} other {# presses}} can make the lights all alike.', { count }),
    isFewest: msg('That is the fewest presses that make the lights all alike.'),
    result: msg('That makes them all alike.'),
    isOutOfReach: msg('So far, no presses make the lights all alike.'),
  },
  pattern: {
    met: msg('That is your pattern.'),
    takes: (count) => msg('{count, plural, one {# press} other {# presses}} can make your pattern.', { count }),
    isFewest: msg('That is the fewest presses that make your pattern.'),
    result: msg('That makes your pattern.'),
    isOutOfReach: msg('So far, no presses make your pattern.'),
  },
};

export const wordsForGoal = (goal: Goal): GoalWords => GOAL_WORDS[goalKindOf(goal)];

/** For a board that cannot reach its own goal, but can reach one of these. */
export const OTHER_GOAL_TIPS = {
  on: msg('You can turn every light on, though.'),
  off: msg('You can turn every light off, though.'),
};

/** Explains the proof as something that the player can check on the board. */
export function explainProof({ drawing, goalBoard, proof = [] }: Answer): Message {
  const { board } = drawing;
  const { states } = board;
  const goal = goalKindOf(drawing.goal);
  const diamonds = new Set(proof).size;
  if (diamonds === 1) {
    // Translators: A diamond is a ◆ mark on a light. "All on", "all off", "all alike" and "your pattern" are goals.
    return msg(
      'No press changes the light with the diamond. But {goal, select, on {all on} off {all off} same {all alike} other {your pattern}} needs it to change.',
      { goal },
    );
  }
  // If two weights add up to the number of states, a press that changed only one of the two would change their sum.
  if (diamonds === 2 && proof.length === states) {
    return msg(
      'The two lights with diamonds always change together. But {goal, select, on {all on} off {all off} same {all alike} other {your pattern}} needs one to change more than the other.',
      { goal },
    );
  }

  const now = sum(proof.map((cell) => board.lights[cell]));
  const total = sum(proof.map((cell) => goalBoard.lights[cell]));
  if (states === 2) {
    return joinSentences([
      now % 2 === 0
        ? msg('Count the lit diamonds: {now}, an even number. A press changes them in pairs, so it stays even.', {
            now,
          })
        : msg('Count the lit diamonds: {now}, an odd number. A press changes them in pairs, so it stays odd.', { now }),
      // Translators: {total} is the number of lit diamonds that the goal has.
      msg(
        'But {goal, select, on {all on needs {total}} off {all off needs {total}} same {all alike needs 0 or {total}} other {your pattern needs {total}}}.',
        { goal, total },
      ),
    ]);
  }
  return joinSentences([
    hasDials(board)
      ? msg('Add up the numbers of the lights with diamonds.')
      : msg('Add up the diamonds: half lit is 1 and lit is 2.'),
    diamonds < proof.length && msg('A number on a diamond says how many times to count it.'),
    // Translators: "They" are the numbers that were added up.
    msg('They make {sum}.', { sum: now }),
    // Translators: The sum changes only by multiples of {states}, which is 3 to 6. You may write that as a digit.
    msg(
      'A press changes that only in {states, select, 3 {threes} 4 {fours} 5 {fives} other {sixes}}, but {goal, select, on {all on needs {total}} off {all off needs {total}} same {all alike needs a number in the {states} times table} other {your pattern needs {total}}}.',
      { states: String(states), goal, total },
    ),
  ]);
}
