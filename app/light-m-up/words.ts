import { contradiction, fits, possibleCodes } from '@/lib/light-m-up/deduction';
import { codeOf, EMPTY, type Game, isBlank, isFull, isOver, phaseOf, rowsOf } from '@/lib/light-m-up/game';
import { breakerOf, isFromFriend, isMatch } from '@/lib/light-m-up/match';
import { type Answer, type Code, colourName, repeatedColour, ROWS } from '@/lib/light-m-up/rules';
import { joinSentences, joinWithCommas, type Message, msg } from '@/lib/shared/messages';
import type { Feedback } from '@/machines/light-m-up';

export const describeBulb = (colour: number): Message =>
  colour === EMPTY ? msg('empty', { context: 'place for a bulb' }) : colourName(colour);

export const describeBulbs = (bulbs: Code): Message => joinWithCommas(bulbs.map(describeBulb));

export const describeRow = (index: number, bulbs: Code): Message =>
  // Translators: {colours} lists four colours' names. Each is a label that stands alone and is not declined.
  msg('Row {row}: {colours}.', { row: index + 1, colours: describeBulbs(bulbs) });

export const describeAnswer = ({ exact, near }: Answer): Message =>
  // Translators: Both numbers, from 0 to 4, count the bulbs of a guess whose colour is in the code.
  msg('{exact} in the right place, {near} in the wrong place.', { exact, near });

/** A refusal may begin with a colour's name, which is in lower case, so the view capitalises it. */
export function describeRefusal(game: Game, last: Feedback | undefined): Message | undefined {
  // Translators: The plug is an electric plug at the end of a row of bulbs. Pressing it checks the guess.
  if (last === 'rowFull') return msg('The row is full. Press the plug, or take a bulb out.');
  if (last === 'rowNotFull') return msg('Fill all four places first.');
  if (last !== 'colourRepeated') return undefined;
  const colour = describeBulb(repeatedColour(game.draft.bulbs) ?? EMPTY);
  // Translators: {colour} is a colour's name, a label that stands alone and is not declined.
  return msg('{colour} is repeated. This code has four different colours.', { colour });
}

export interface Clue {
  text: Message;
  /** The index of the row that the draft contradicts. */
  row?: number;
}

export function clueFor(game: Game): Clue {
  const { puzzle, draft } = game;
  const rows = rowsOf(game);
  const count = possibleCodes(puzzle.repeats, rows).length;
  const possible = msg('{count, plural, one {# code is} other {# codes are}} still possible.', { count });
  if (isBlank(draft)) return { text: possible };
  if (!puzzle.repeats && repeatedColour(draft.bulbs.filter((bulb) => bulb !== EMPTY))) {
    return { text: joinSentences([possible, msg('This guess repeats a colour.')]) };
  }
  const found = contradiction(puzzle.repeats, rows, draft.bulbs);
  if (!found) {
    // Translators: A guess fits if it agrees with the answers to all earlier rows, and so may be the code.
    const verdict = isFull(draft) ? msg('This guess fits.') : msg('This guess fits so far.');
    return { text: joinSentences([possible, verdict]) };
  }
  const verdict = found.together
    ? msg('This guess does not fit rows 1 to {row} together.', { row: found.row + 1 })
    : msg('This guess does not fit row {row}.', { row: found.row + 1 });
  return { text: joinSentences([possible, verdict]), row: found.row };
}

export const HINT_COST = msg('You had help, so you get no best score.');

// Translators: The player has come back to a saved game.
export const RESUMED = msg('Resumed.');

/** Says what to do next. It is shown when there is no clue or refusal to show instead. */
export function describeTurn(game: Game, last: Feedback | undefined): Message {
  const rows = rowsOf(game);
  if (last === 'hinted') {
    const mayWin = rows.every((row) => fits(game.draft.bulbs, row));
    return mayWin ? msg('Try this row. Press the plug.') : msg('This is not the code, but try it.');
  }
  const rule = game.puzzle.repeats ? msg('Colours may repeat.') : msg('Pick four colours.');
  if (phaseOf(game) === 'hiding') {
    // Translators: “It” is the code that the player has made.
    if (isFull(game.draft)) return msg('Press the plug to hide it.');
    return joinSentences([msg('Make your code.'), rule]);
  }
  if (isFull(game.draft)) return msg('Press the plug to check this row.');
  const latest = rows.at(-1);
  if (!latest) return joinSentences([describeGoal(game), rule]);
  return joinSentences([describeAnswer(latest), rows.length === ROWS - 1 && msg('One row is left!')]);
}

function describeGoal(game: Game): Message {
  if (isMatch(game)) return msg('Player {player}, find the code.', { player: breakerOf(game) });
  return isFromFriend(game.puzzle) ? msg('Find your friend’s code.') : msg('Find the code.');
}

export function describeOutcome(game: Game): Message {
  const count = game.guesses.length;
  if (phaseOf(game) === 'won') return msg('You won in {count, plural, one {# row} other {# rows}}!', { count });
  return game.gaveUp ? msg('You gave up.') : msg('You ran out of rows.');
}

/**
 * The single announcement that a screen reader makes after a move. There is none for a refusal, because that is already
 * read out as an alert.
 */
export function announce(game: Game, last: Feedback | undefined, clue: Clue | undefined): Message | undefined {
  if (isOver(game)) {
    // Translators: {colours} lists four colours' names. Each is a label that stands alone and is not declined.
    const code = msg('The code was {colours}.', { colours: describeBulbs(codeOf(game)) });
    return joinSentences([describeOutcome(game), code]);
  }
  if (describeRefusal(game, last)) return undefined;
  const count = game.guesses.length;
  const turn = describeTurn(game, last);
  if (!last) return joinSentences([msg('Row {row} of {rows}.', { row: count + 1, rows: ROWS }), turn, clue?.text]);
  const bulbs = describeRow(count, game.draft.bulbs);
  const moves: Partial<Record<Feedback, Message>> = {
    picked: bulbs,
    removed: bulbs,
    hinted: joinSentences([msg('Hint.'), bulbs, HINT_COST]),
    // Translators: {answer} is a whole sentence, such as "1 in the right place, 2 in the wrong place."
    checked: msg('Row {row}: {answer}', { row: count, answer: turn }),
  };
  return joinSentences([moves[last], clue?.text]);
}
