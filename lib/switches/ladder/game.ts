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
  /** The fewest presses that would light the board from here. */
  left: number;
  cleared: number;
  lives: number;
  /** What the last press did. */
  last?: 'nearer' | 'cleared' | 'missed';
}

/** A game of Ladder. */
export interface Climb {
  /** The seed that all the ladder's boards are drawn from. */
  puzzle: string;
  attempt: Attempt;
  /** Every press on every board, including the wrong ones that were taken back. */
  moves: readonly number[];
  /** This is not saved, because replaying the moves gives it again. */
  position: Position;
  beat?: number;
}

/** The par of a ladder's board. Boards are numbered from 1. */
export const ladderPar = (boardNumber: number): number => Math.min(HIGHEST_PAR, 1 + Math.floor(boardNumber / 2));

/** A shared link holds only the seed, so the way that a board is drawn from it must never change. */
export const ladderBoard = (seed: string, boardNumber: number): Board =>
  boardOfPar(createRandom(`ladder:${seed}:${boardNumber}`), ladderPar(boardNumber));

function positionAfterClearing(seed: string, cleared: number, lives: number): Position {
  return { board: ladderBoard(seed, cleared + 1), left: ladderPar(cleared + 1), cleared, lives };
}

export function beginClimb(puzzle: string, attempt: Attempt): Climb {
  return { puzzle, attempt, moves: [], position: positionAfterClearing(puzzle, 0, LIVES) };
}

export const isOver = ({ position }: Climb): boolean => position.lives === 0;

const isRight = ({ board, left }: Position, cell: number): boolean => parOf(pressAll(board, [cell])) === left - 1;

/** Returns every press that is part of some shortest solution, and so brings the goal one press nearer. */
export const rightPresses = (position: Position): number[] =>
  range(position.board.lights.length).filter((cell) => isRight(position, cell));

function positionAfterPress(seed: string, position: Position, cell: number): Position {
  const { left, cleared, lives } = position;
  if (!isRight(position, cell)) return { ...position, lives: lives - 1, last: 'missed' };
  const board = pressAll(position.board, [cell]);
  if (isLit(board)) return { ...positionAfterClearing(seed, cleared + 1, lives), last: 'cleared' };
  return { ...position, board, left: left - 1, last: 'nearer' };
}

/**
 * Whether a press would be a wrong one on the light that was pressed last. That is nearly always the second tap of a
 * double tap, so the machine ignores it. Saves from older releases hold such presses, so `climb` still takes them.
 */
export const isWrongRepeat = ({ moves, position }: Climb, cell: number): boolean =>
  cell === moves.at(-1) && !isRight(position, cell);

/** Plays one press. A wrong one costs a life and leaves the board as it was. */
export function climb(game: Climb, cell: number): Climb {
  return { ...game, moves: [...game.moves, cell], position: positionAfterPress(game.puzzle, game.position, cell) };
}
