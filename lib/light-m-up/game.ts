import type { Attempt } from '@/lib/shared/attempt';
import { type Draft, EMPTY_DRAFT } from './draft';
import { answerTo, type Code, PLACES, type Puzzle, type Row, ROWS, secretOf } from './rules';

export interface Game {
  puzzle: Puzzle;
  attempt: Attempt;
  guesses: readonly Code[];
  draft: Draft;
  gaveUp: boolean;
}

export type Phase = 'playing' | 'won' | 'lost';

export function startGame(puzzle: Puzzle, attempt: Attempt): Game {
  return { puzzle, attempt, guesses: [], draft: EMPTY_DRAFT, gaveUp: false };
}

export function rowsOf({ puzzle, guesses }: Pick<Game, 'puzzle' | 'guesses'>): Row[] {
  const secret = secretOf(puzzle);
  return guesses.map((guess) => ({ guess, ...answerTo(guess, secret) }));
}

export function phaseOf(game: Game): Phase {
  if (rowsOf(game).at(-1)?.exact === PLACES) return 'won';
  return game.gaveUp || game.guesses.length >= ROWS ? 'lost' : 'playing';
}

/** Whether a copy of an unfinished game has learnt something about the code that the game has not. */
export function isAhead(copy: Game, game: Game): boolean {
  if (phaseOf(game) !== 'playing' || copy.guesses.length < game.guesses.length) return false;
  return copy.guesses.length > game.guesses.length || copy.gaveUp || (copy.attempt.helped && !game.attempt.helped);
}
