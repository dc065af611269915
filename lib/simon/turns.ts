import { range } from '@/lib/shared/lists';
import type { Attempt } from '@/lib/shared/save';
import { type Pad, sequenceOf } from './sequence';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;

export interface TurnsPuzzle {
  /** The seed decides only the first step, because the players add the others. */
  seed: string;
  players: number;
}

export const MISS = 0;
/** The step that a player added, or their mistake. */
export type Turn = Pad | typeof MISS;

export interface TurnsGame {
  puzzle: TurnsPuzzle;
  attempt: Attempt;
  /** How each turn ended. Single presses are not kept, because an interrupted turn starts again. */
  turns: readonly Turn[];
}

export interface TurnState {
  sequence: Pad[];
  /** The players who are still in, numbered from 1: whoever has the turn, then those after them. */
  queue: number[];
  /** Who had the last turn. */
  previous?: number;
}

export function turnStateOf({ puzzle, turns }: TurnsGame): TurnState {
  const sequence = sequenceOf(puzzle.seed, 1);
  const queue = range(puzzle.players).map((index) => index + 1);
  let previous: number | undefined;
  for (const turn of turns) {
    [previous] = queue.splice(0, 1);
    if (turn === MISS) continue;
    sequence.push(turn);
    queue.push(previous);
  }
  return { sequence, queue, previous };
}

export function winnerOf(game: TurnsGame): number | undefined {
  const { queue } = turnStateOf(game);
  return queue.length === 1 ? queue[0] : undefined;
}

export const afterTurn = (game: TurnsGame, turn: Turn): TurnsGame => ({ ...game, turns: [...game.turns, turn] });
