import type { Attempt } from '@/lib/shared/save';
import { pick, type Position, type Start } from './rules';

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
