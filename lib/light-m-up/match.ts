import { range, sum } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import type { Attempt } from '@/lib/shared/save';
import { codeOf, EMPTY_DRAFT, type Game, isOver, type Match, type Round, startGame } from './game';
import { answerTo, type Code, isCode, PLACES, type Puzzle, ROWS, secretOf } from './rules';

export interface MatchGame extends Game {
  match: Match;
}

export const isMatch = (game: Game): game is MatchGame => game.match !== undefined;

export function startMatch(puzzle: Puzzle, attempt: Attempt): MatchGame {
  return { ...startGame(puzzle, attempt), match: { past: [], ended: false } };
}

export function hideCode(game: MatchGame): MatchGame {
  return { ...game, draft: EMPTY_DRAFT, match: { ...game.match, code: game.draft.bulbs } };
}

/** The rounds that have ended. */
export function roundsOf(game: MatchGame): readonly Round[] {
  const { match, guesses, gaveUp } = game;
  return isOver(game) ? [...match.past, { code: codeOf(game), guesses, gaveUp }] : match.past;
}

export function nextRound(game: MatchGame): MatchGame {
  return { ...startGame(game.puzzle, game.attempt), match: { past: roundsOf(game), ended: false } };
}

/** Ends the match after its last finished round. A round that has begun since is left out. */
export function endMatch(game: MatchGame): MatchGame {
  const rounds = roundsOf(game);
  const { code, guesses, gaveUp } = rounds[rounds.length - 1];
  return { ...game, guesses, gaveUp, draft: EMPTY_DRAFT, match: { past: rounds.slice(0, -1), code, ended: true } };
}

export const canEndMatch = (game: MatchGame): boolean => !game.match.ended && roundsOf(game).length > 0;

/** Players are 1 and 2, and Player 1 makes the first code. */
export const makerOf = ({ match }: MatchGame): number => (match.past.length % 2) + 1;

export const breakerOf = (game: MatchGame): number => 3 - makerOf(game);

export const POINTS_IF_NOT_CRACKED = ROWS + 1;

/**
 * The points that a round gives to the maker of its code. Giving up counts as if every row had been used, because
 * otherwise it would cost the guesser less than cracking the code.
 */
export function pointsOf({ code, guesses }: Round): number {
  return guesses.some((guess) => answerTo(guess, code).exact === PLACES) ? guesses.length : POINTS_IF_NOT_CRACKED;
}

/** Player 1's points, then Player 2's. */
export function scoresOf(game: MatchGame): number[] {
  const points = roundsOf(game).map(pointsOf);
  return range(2).map((player) => sum(points.filter((_, round) => round % 2 === player)));
}

/**
 * The letters of a seed that is sent. They include no digits or vowels, so that no seed looks like a code or a colour.
 */
const LETTERS = 'bcdfghjkmnpqrstvwxz';

export const isFromFriend = ({ seed }: Puzzle): boolean => /^friend-[a-z]{8}$/.test(seed);

/**
 * Finds an ordinary puzzle whose secret is this code, by trying random seeds until one draws it. That takes 1,296 tries
 * on average with repeats, and fewer without. Because the seed is ordinary, every release opens its link as the same
 * game. A different `salt` gives the same code a different link.
 */
export function findPuzzleWithCode(code: Code, repeats: boolean, salt: string): Puzzle | undefined {
  if (!isCode(code, repeats)) return undefined;
  const random = createRandom(salt);
  for (;;) {
    const letters = range(8).map(() => LETTERS[random(LETTERS.length)]);
    const puzzle = { seed: `friend-${letters.join('')}`, repeats };
    if (answerTo(code, secretOf(puzzle)).exact === PLACES) return puzzle;
  }
}
