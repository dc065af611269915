import fc from 'fast-check';
import { beginGame, bestMove, play, positionOf } from '@/lib/quadulo/game';
import { choicesOf, drawStart, isOver } from '@/lib/quadulo/rules';
import { createRandom } from '@/lib/shared/random';
import { BOARD, QUERY } from './known';

export const START = [...BOARD.replaceAll('-', '')].map(Number);
export const ATTEMPT = { id: 'first', startedOn: '2027-01-15', helped: false };

export const result = (id, cleared, helped = false) => ({
  ...ATTEMPT,
  id,
  helped,
  version: 1,
  game: 'quadulo',
  puzzle: QUERY,
  finishedAt: 5,
  cleared,
});

export const gameAfter = (moves, start = START) => moves.reduce(play, beginGame(start, ATTEMPT));

export function playOut(start, choose, most = Infinity) {
  let game = beginGame(start, ATTEMPT);
  while (!isOver(positionOf(game)) && game.moves.length < most) game = play(game, choose(positionOf(game)));
  return game;
}

export function randomGame(seed) {
  const random = createRandom(seed);
  return playOut(drawStart(random), (position) => choicesOf(position)[random(choicesOf(position).length)]);
}

export const hintedGame = (length) => playOut(START, (position) => bestMove(position).cell, length);

export const finishedGames = fc.nat().map((seed) => randomGame(String(seed)));
