import { describePosition } from '@/lib/shared/grid';
import { plural } from '@/lib/shared/words';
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
export function bannerFor(position: Position, objection?: Objection): string {
  const required = requiredOf(position);
  if (objection === 'over') return 'Game over. Start a new game';
  if (objection === 'unavailable') return 'Grey blocks cannot be picked';
  if (objection === 'wrong') return `Wrong number. Pick a ${required}`;
  if (isOver(position)) return `No ${required} is left. Game over`;
  return position.cleared === 0 ? 'Pick any 1 to begin' : `Next pick a ${required}. The limit is ${limitOf(position)}`;
}

export function describeCell({ values, unavailable }: Position, cell: number): string {
  return `${values[cell] || 'Empty'}${unavailable.includes(cell) ? ', unavailable' : ''}, ${describePosition(SIZE, cell)}`;
}

/** The preview of a move, for a screen reader. */
export function describePick(position: Position, cell: number): string {
  const after = pick(position, cell);
  const valuesInSame = (indexOf: (cell: number) => number): string =>
    CELLS.filter((other) => indexOf(other) === indexOf(cell))
      .map((other) => after.values[other])
      .join(', ');
  const left = plural(choicesOf(after).length, 'block');
  return `The row becomes ${valuesInSame(rowOf)} and the column ${valuesInSame(columnOf)}. Leaves ${left} to pick.`;
}

export function describeMovesLeft({ lasts }: Move): string {
  return lasts === HINT_DEPTH ? `${lasts} moves or more` : `${plural(lasts, 'move')} at most`;
}

/** One announcement for a move: the score, the banner, and where the next number is. */
export function describeTurn(position: Position): string {
  const { cleared } = position;
  const places = choicesOf(position).map((cell) => describePosition(SIZE, cell));
  const sentences = [
    cleared > 0 && `${cleared} cleared`,
    isNewLevel(position) && `Level ${levelOf(position)}`,
    bannerFor(position),
    cleared > 0 && places.length > 0 && `Choose from ${places.join('; ')}`,
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

export function shareText(game: Game): string {
  const position = positionOf(game);
  if (position.cleared === 0) return 'Quadulo\nHow many blocks can you clear from this start?';
  const score = `${plural(position.cleared, 'block')} cleared, level ${levelOf(position)}`;
  return `Quadulo\n${score}${game.attempt.helped ? ', with help.' : '. Can you beat that?'}`;
}
