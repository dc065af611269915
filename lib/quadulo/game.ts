import type { Attempt } from '@/lib/shared/save';
import { choicesOf, pick, type Position, type Start } from './rules';

export interface Game {
  puzzle: Start;
  attempt: Attempt;
  moves: readonly number[];
  /**
   * The position before each move, followed by the current one. They are kept because a game can be of any length, and
   * replaying its moves to find a position would get ever slower.
   */
  positions: readonly Position[];
  /** The score of the friend who sent the link. */
  beat?: number;
}

export const firstPositionOf = (start: Start): Position => ({ values: start, unavailable: [], cleared: 0 });

export function beginGame(start: Start, attempt: Attempt): Game {
  return { puzzle: start, attempt, moves: [], positions: [firstPositionOf(start)] };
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
 * Counts how many more moves are possible, up to `depth`. An answer below `depth` is exact. The search is quick enough
 * to run without pausing: a position has few choices, bad moves soon end the game, and the search stops at the first
 * sequence of moves that lasts `depth`.
 */
export function movesLeft(position: Position, depth: number): number {
  return depth === 0 ? 0 : (bestMove(position, depth)?.lasts ?? 0);
}

export interface Move {
  cell: number;
  /** How many moves the game can last if that cell is picked, including this move. */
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
  /** The best move in that position. It is the move that was played if none was better. */
  best: Move;
}

/**
 * Finds the last position of a finished game that was still alive. There always is one, because every start is alive.
 * The player's own moves prove that the position `ALIVE_DEPTH` moves from the end was alive, so the search never goes
 * further back than that.
 */
export function findTurningPoint({ moves, positions }: Game): TurningPoint {
  const index = positions.findLastIndex((position) => movesLeft(position, ALIVE_DEPTH) === ALIVE_DEPTH);
  const position = positions[index];
  const played = { cell: moves[index], lasts: 1 + movesLeft(positions[index + 1], ALIVE_DEPTH) };
  const found = bestMove(position);
  return { position, played, best: found && found.lasts > played.lasts ? found : played };
}
