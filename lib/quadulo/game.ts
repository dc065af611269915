import type { Attempt } from '@/lib/shared/save';
import { choicesOf, pick, type Position, type Start } from './rules';

export interface Game {
  puzzle: Start;
  attempt: Attempt;
  moves: readonly number[];
  /** The position before each move, then the present one. A game has no longest length, so it is never replayed. */
  positions: readonly Position[];
  /** The score of the friend who sent the link. */
  beat?: number;
}

export const openingOf = (start: Start): Position => ({ values: start, unavailable: [], cleared: 0 });

export function beginGame(start: Start, attempt: Attempt): Game {
  return { puzzle: start, attempt, moves: [], positions: [openingOf(start)] };
}

export const positionOf = ({ positions }: Game): Position => positions[positions.length - 1];

export function play(game: Game, cell: number): Game {
  return { ...game, moves: [...game.moves, cell], positions: [...game.positions, pick(positionOf(game), cell)] };
}

/** The game as it stood with `cleared` blocks cleared. */
export function rewind(game: Game, cleared: number): Game {
  return { ...game, moves: game.moves.slice(0, cleared), positions: game.positions.slice(0, cleared + 1) };
}

export const HINT_DEPTH = 64;
/** A position is alive while this many more moves are possible. */
export const ALIVE_DEPTH = 12;

/**
 * How many more moves are possible, counted up to `depth`. A lower answer is exact.
 * This needs no slicing: a position has few choices, bad lines die young, and the first that lasts ends the search.
 */
export function movesLeft(position: Position, depth: number): number {
  return depth === 0 ? 0 : (bestMove(position, depth)?.lasts ?? 0);
}

export interface Move {
  cell: number;
  /** How many moves the game can last by way of that cell, this one included. */
  lasts: number;
}

/** The move that lasts longest, or the first that lasts `depth` moves. Undefined once the game is over. */
export function bestMove(position: Position, depth = HINT_DEPTH): Move | undefined {
  let best: Move | undefined;
  for (const cell of choicesOf(position)) {
    const lasts = 1 + movesLeft(pick(position, cell), depth - 1);
    if (lasts > (best?.lasts ?? 0)) best = { cell, lasts };
    if (lasts === depth) break;
  }
  return best;
}

export interface TurningPoint {
  position: Position;
  played: Move;
  /** The move that was played, if none was better. */
  best: Move;
}

/**
 * The last position of a finished game that was still alive. There is one, because every start is alive.
 * The player's own moves prove the position `ALIVE_DEPTH` from the end alive, so this never goes further back.
 */
export function findTurningPoint({ moves, positions }: Game): TurningPoint {
  const index = positions.findLastIndex((position) => movesLeft(position, ALIVE_DEPTH) === ALIVE_DEPTH);
  const position = positions[index];
  const played = { cell: moves[index], lasts: 1 + movesLeft(positions[index + 1], ALIVE_DEPTH) };
  const found = bestMove(position);
  return { position, played, best: found && found.lasts > played.lasts ? found : played };
}
