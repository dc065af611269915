import { range } from '@/lib/shared/lists';
import { createRandom } from '@/lib/shared/random';
import type { Attempt } from '@/lib/shared/save';
import { boardOfPar } from '@/lib/switches/puzzle';
import { type Board, isLit, pressAll } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';

export const LIVES = 3;
const HIGHEST_PAR = 15;

export interface Position {
  board: Board;
  /** The fewest presses that would light it. */
  left: number;
  cleared: number;
  lives: number;
  /** What the last press did. */
  last?: 'nearer' | 'cleared' | 'missed';
}

export interface Climb {
  /** The seed. */
  puzzle: string;
  attempt: Attempt;
  /** Every press on every board, those that were taken back too. */
  moves: readonly number[];
  /** Follows from the moves, and is not saved. */
  position: Position;
  beat?: number;
}

/** Boards are counted from 1. */
export const parOfRung = (rung: number): number => Math.min(HIGHEST_PAR, 1 + Math.floor(rung / 2));

/** Released links depend on this draw for ever. */
export const boardOfRung = (seed: string, rung: number): Board =>
  boardOfPar(createRandom(`ladder:${seed}:${rung}`), parOfRung(rung));

function positionAfterClearing(seed: string, cleared: number, lives: number): Position {
  return { board: boardOfRung(seed, cleared + 1), left: parOfRung(cleared + 1), cleared, lives };
}

export function beginClimb(puzzle: string, attempt: Attempt): Climb {
  return { puzzle, attempt, moves: [], position: positionAfterClearing(puzzle, 0, LIVES) };
}

export const isOver = ({ position }: Climb): boolean => position.lives === 0;

const isRight = ({ board, left }: Position, cell: number): boolean => parOf(pressAll(board, [cell])) === left - 1;

/** Every press that brings the goal nearer, in whichever shortest solution. */
export const rightPresses = (position: Position): number[] =>
  range(position.board.lights.length).filter((cell) => isRight(position, cell));

function step(seed: string, position: Position, cell: number): Position {
  const { left, cleared, lives } = position;
  if (!isRight(position, cell)) return { ...position, lives: lives - 1, last: 'missed' };
  const board = pressAll(position.board, [cell]);
  if (isLit(board)) return { ...positionAfterClearing(seed, cleared + 1, lives), last: 'cleared' };
  return { ...position, board, left: left - 1, last: 'nearer' };
}

export function climb(game: Climb, cell: number): Climb {
  return { ...game, moves: [...game.moves, cell], position: step(game.puzzle, game.position, cell) };
}
