import { describePosition } from '@/lib/shared/grid';
import { joinSentences, joinWithCommas, joinWithSemicolons, type Message, msg, verbatim } from '@/lib/shared/messages';
import { type Game, HINT_DEPTH, type Move, positionOf } from './game';
import {
  CELLS,
  choicesOf,
  columnOf,
  isNewLevel,
  isOver,
  levelOf,
  limitOf,
  type Objection,
  pick,
  type Position,
  requiredOf,
  rowOf,
  SIZE,
} from './rules';

/** What to do next, in at most 30 characters. */
export function bannerFor(position: Position, objection?: Objection): Message {
  const number = requiredOf(position);
  // Translators: A banner of about 30 characters, with no full stop at its end.
  if (objection === 'over') return msg('Game over. Start a new game');
  // Translators: A banner of about 30 characters, with no full stop at its end.
  if (objection === 'unavailable') return msg('Grey blocks cannot be picked');
  // Translators: A banner of about 30 characters, with no full stop at its end. {number} is the digit on a block.
  if (objection === 'wrong') return msg('Wrong number. Pick a {number}', { number });
  // Translators: A banner of about 30 characters, with no full stop at its end. {number} is the digit on a block.
  if (isOver(position)) return msg('No {number} is left. Game over', { number });
  // Translators: A banner of about 30 characters, with no full stop at its end. 1 is the digit on a block.
  if (position.cleared === 0) return msg('Pick any 1 to begin');
  // Translators: A banner of about 30 characters, with no full stop at its end. {number} is the digit on a block.
  return msg('Next pick a {number}. The limit is {limit}', { number, limit: limitOf(position) });
}

/** A banner or a note is shown without a full stop, but needs one when it is read out among other sentences. */
const withFullStop = (sentence: Message): Message =>
  // Translators: Ends a whole sentence with your language's full stop.
  msg('{sentence}.', { sentence });

export function describeCell({ values, unavailable }: Position, cell: number): Message {
  return joinWithCommas([
    values[cell] ? verbatim(String(values[cell])) : msg('Empty', { context: 'block' }),
    unavailable.includes(cell) && msg('unavailable', { context: 'block' }),
    describePosition(SIZE, cell),
  ]);
}

/** The preview of a move, for a screen reader. */
export function describePick(position: Position, cell: number): Message {
  const after = pick(position, cell);
  const valuesInSame = (indexOf: (cell: number) => number): Message =>
    joinWithCommas(
      CELLS.filter((other) => indexOf(other) === indexOf(cell)).map((other) => verbatim(String(after.values[other]))),
    );
  // Translators: What picking a block would do. {row} and {column} are each a list of four numbers.
  return msg(
    'The row becomes {row} and the column {column}. Leaves {count, plural, one {# block} other {# blocks}} to pick.',
    { row: valuesInSame(rowOf), column: valuesInSame(columnOf), count: choicesOf(after).length },
  );
}

export function describeMovesLeft({ lasts: count }: Move): Message {
  // Translators: How long the game can go on after the hinted move. One short line, with no full stop.
  if (count === HINT_DEPTH) return msg('It lasts {count, plural, one {# move} other {# moves}} or more', { count });
  // Translators: How long the game can go on after the hinted move. One short line, with no full stop.
  return msg('It lasts {count, plural, one {# move} other {# moves}} at most', { count });
}

export const describeHint = (hint: Move): Message =>
  joinSentences([
    // Translators: {position} is a label such as "row 2, column 3".
    msg('Hint: {position}.', { position: describePosition(SIZE, hint.cell) }),
    withFullStop(describeMovesLeft(hint)),
  ]);

/** One announcement for a move: the score, the banner, and where the next number is. */
export function describeTurn(position: Position): Message {
  const { cleared } = position;
  const places = choicesOf(position).map((cell) => describePosition(SIZE, cell));
  return joinSentences([
    // Translators: How many blocks the player has cleared so far.
    cleared > 0 && msg('{count} cleared.', { count: cleared }),
    isNewLevel(position) && msg('Level {level}.', { level: levelOf(position) }),
    withFullStop(bannerFor(position)),
    // Translators: {positions} is one or more labels such as "row 2, column 3".
    cleared > 0 && places.length > 0 && msg('Choose from {positions}.', { positions: joinWithSemicolons(places) }),
  ]);
}

export function shareText(game: Game): Message {
  const position = positionOf(game);
  if (position.cleared === 0) return msg('Quadulo\nHow many blocks can you clear from this start?');
  const score = { count: position.cleared, level: levelOf(position) };
  return game.attempt.helped
    ? msg('Quadulo\n{count, plural, one {# block} other {# blocks}} cleared, level {level}, with help.', score)
    : msg('Quadulo\n{count, plural, one {# block} other {# blocks}} cleared, level {level}. Can you beat that?', score);
}
