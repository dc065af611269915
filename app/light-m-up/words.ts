import { contradiction, fits, possibleCodes } from '@/lib/light-m-up/deduction';
import { codeOf, EMPTY, type Game, isBlank, isFull, isOver, phaseOf, rowsOf } from '@/lib/light-m-up/game';
import { breakerOf, isFromFriend, isMatch } from '@/lib/light-m-up/match';
import { type Answer, type Code, colourName, repeatedColour, ROWS } from '@/lib/light-m-up/rules';
import { capitalise, plural } from '@/lib/shared/words';
import type { Feedback } from '@/machines/light-m-up';

export const describeBulb = (colour: number): string => (colour === EMPTY ? 'empty' : colourName(colour));

export const describeBulbs = (bulbs: Code): string => bulbs.map(describeBulb).join(', ');

export const describeAnswer = ({ exact, near }: Answer): string =>
  `${exact} in the right place, ${near} in the wrong place`;

export function describeRefusal(game: Game, last: Feedback | undefined): string | undefined {
  if (last === 'rowFull') return 'The row is full. Press the plug, or take a bulb out.';
  if (last === 'rowNotFull') return 'Fill all four places first.';
  if (last !== 'colourRepeated') return undefined;
  const colour = capitalise(describeBulb(repeatedColour(game.draft.bulbs) ?? EMPTY));
  return `${colour} is repeated. This code has four different colours.`;
}

/** Names the row that a guess contradicts, or the rows that it contradicts only when they are taken together. */
export const describeRowsOf = ({ row, together }: { row: number; together?: boolean }): string =>
  together ? `rows 1 to ${row + 1} together` : `row ${row + 1}`;

export interface Clue {
  text: string;
  /** The index of the row that the draft contradicts. */
  row?: number;
}

export function clueFor(game: Game): Clue {
  const { puzzle, draft } = game;
  const rows = rowsOf(game);
  const count = `${plural(possibleCodes(puzzle.repeats, rows).length, 'code is', 'codes are')} still possible.`;
  if (isBlank(draft)) return { text: count };
  if (!puzzle.repeats && repeatedColour(draft.bulbs.filter((bulb) => bulb !== EMPTY))) {
    return { text: `${count} This guess repeats a colour.` };
  }
  const found = contradiction(puzzle.repeats, rows, draft.bulbs);
  if (!found) return { text: `${count} This guess fits${isFull(draft) ? '' : ' so far'}.` };
  return { text: `${count} This guess does not fit ${describeRowsOf(found)}.`, row: found.row };
}

export const HINT_COST = 'You had help, so you get no best score.';

/** Says what to do next. It is shown when there is no clue or refusal to show instead. */
export function describeTurn(game: Game, last: Feedback | undefined): string {
  const rows = rowsOf(game);
  if (last === 'hinted') {
    const mayWin = rows.every((row) => fits(game.draft.bulbs, row));
    return mayWin ? 'Try this row. Press the plug.' : 'This is not the code, but try it.';
  }
  const rule = game.puzzle.repeats ? 'Colours may repeat.' : 'Pick four colours.';
  if (phaseOf(game) === 'hiding') return isFull(game.draft) ? 'Press the plug to hide it.' : `Make your code. ${rule}`;
  if (isFull(game.draft)) return 'Press the plug to check this row.';
  const latest = rows.at(-1);
  if (!latest && isMatch(game)) return `Player ${breakerOf(game)}, find the code. ${rule}`;
  if (!latest) return `Find ${isFromFriend(game.puzzle) ? 'your friend’s' : 'the'} code. ${rule}`;
  return `${describeAnswer(latest)}.${rows.length === ROWS - 1 ? ' One row is left!' : ''}`;
}

export function describeOutcome(game: Game): string {
  if (phaseOf(game) === 'won') return `You won in ${plural(game.guesses.length, 'row')}!`;
  return game.gaveUp ? 'You gave up.' : 'You ran out of rows.';
}

/**
 * The single announcement that a screen reader makes after a move. It is empty for a refusal, because that is already
 * read out as an alert.
 */
export function announce(game: Game, last: Feedback | undefined, clue: Clue | undefined): string {
  const count = game.guesses.length;
  if (isOver(game)) return `${describeOutcome(game)} The code was ${describeBulbs(codeOf(game))}.`;
  if (describeRefusal(game, last)) return '';
  const bulbs = `Row ${count + 1}: ${describeBulbs(game.draft.bulbs)}.`;
  const moves: Partial<Record<Feedback, string>> = {
    picked: bulbs,
    removed: bulbs,
    hinted: `Hint. ${bulbs} ${HINT_COST}`,
    checked: `Row ${count}: ${describeTurn(game, last)}`,
  };
  const move = last ? moves[last] : `Row ${count + 1} of ${ROWS}. ${describeTurn(game, last)}`;
  return [move, clue?.text].filter(Boolean).join(' ');
}
