import type { LocalDate } from '@/lib/shared/dates';
import type { Random } from '@/lib/shared/random';
import { CLASSICS, formatBoardQuery, parseRows } from './board-link';
import { dailyBoard } from './daily';
import { LEVELS } from './levels';
import { type Board, PLAIN, type Shape } from './rules';

/** A start that can be won and is not won yet. */
export interface Puzzle {
  start: Board;
  daily?: LocalDate;
  /** Counted from 1. */
  level?: number;
}

/** For boards written in the source, where a mistake is ours and not the player's. */
export function knownBoard(rows: string, { wrap = false, states = 2 }: Partial<Shape> = PLAIN): Board {
  const board = parseRows(rows, { wrap, states });
  if (!board.ok) throw new Error(board.error);
  return board.value;
}

export function classicPuzzle(random: Random): Puzzle {
  return { start: knownBoard([...CLASSICS.values()][random(CLASSICS.size)]) };
}

export const dailyPuzzle = (date: LocalDate): Puzzle => ({ start: dailyBoard(date), daily: date });

export function levelPuzzle(level: number): Puzzle {
  const { board, ...rules } = LEVELS[level - 1];
  return { start: knownBoard(board, rules), level };
}

/** The query of the puzzle's link, which its save is filed under. */
export function formatPuzzleQuery({ start, daily, level }: Puzzle): string {
  if (daily) return `daily=${daily}`;
  return level ? `level=${level}` : formatBoardQuery(start);
}
