import { type LocalDate, weekday } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { createRandom, type Random, sample } from '@/lib/shared/random';
import { CLASSICS, formatBoardQuery, knownBoard } from './board-link';
import { LEVELS } from './levels';
import { type Board, boardSolvedBy, cellCount, PLAIN } from './rules';
import { parOf } from './solver';

/** A start that can be won and is not won yet. */
export interface Puzzle {
  start: Board;
  daily?: LocalDate;
  /** Counted from 1. */
  level?: number;
}

/** Picks a classic other than the `last` one. It avoids the `unfinished` ones too, unless there is no other left. */
export function randomClassic(random: Random, last: string | undefined, unfinished: readonly string[]): Puzzle {
  const others = [...CLASSICS].filter(([name]) => name !== last);
  const free = others.filter(([name]) => !unfinished.includes(name));
  const [[, rows]] = sample(random, free.length > 0 ? free : others, 1);
  return { start: knownBoard(rows) };
}

export const dailyPuzzle = (date: LocalDate): Puzzle => ({ start: dailyBoard(date), daily: date });

export function levelPuzzle(level: number): Puzzle {
  const { board, ...rules } = LEVELS[level - 1];
  return { start: knownBoard(board, rules), level };
}

/** The query of the puzzle's link, which is also the name of its save. */
export function formatPuzzleQuery({ start, daily, level }: Puzzle): string {
  if (daily) return `daily=${daily}`;
  return level ? `level=${level}` : formatBoardQuery(start);
}

/** The pars that each day may have, from Monday. */
const PARS = [[4, 5], [6], [7, 8], [9], [10, 11], [12, 13], [14, 15]];

export function dailyBoard(date: LocalDate): Board {
  const random = createRandom(`daily:${date}`);
  const pars = PARS[weekday(date)];
  return boardOfPar(random, pars[random(pars.length)]);
}

/**
 * A plain 5×5. Released links depend on this draw for ever. So it stands apart from the free-play generator, and uses
 * only a board's par, never which shortest solution the solver happens to find.
 */
export function boardOfPar(random: Random, par: number): Board {
  for (;;) {
    const board = boardSolvedBy(PLAIN, sample(random, range(cellCount(PLAIN)), par));
    if (parOf(board) === par) return board;
  }
}
