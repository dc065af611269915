import { type LocalDate, weekday } from '@/lib/shared/dates';
import { cellCount } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { createRandom, type Random, sample } from '@/lib/shared/random';
import { CLASSICS, formatBoardQuery, knownBoard } from './board-link';
import { LEVELS } from './levels';
import { type Board, boardSolvedBy, PLAIN } from './rules';
import { parOf } from './solver';
import { twistBoard } from './twist';

/**
 * A board to play, which is solvable and not yet solved. It also has its date or number if it is a daily or a level.
 */
export interface Puzzle {
  start: Board;
  daily?: LocalDate;
  /** Each date has two dailies. This marks the Twist, and the other is the Classic. */
  twist?: true;
  /** Levels are numbered from 1. */
  level?: number;
}

/** Picks a classic other than the `last` one. It avoids the `unfinished` ones too, unless there is no other left. */
export function randomClassic(random: Random, last: string | undefined, unfinished: readonly string[]): Puzzle {
  const others = [...CLASSICS].filter(([name]) => name !== last);
  const free = others.filter(([name]) => !unfinished.includes(name));
  const [[, rows]] = sample(random, free.length > 0 ? free : others, 1);
  return { start: knownBoard(rows) };
}

export const DAILY_KINDS = ['twist', 'classic'] as const;
export type DailyKind = (typeof DAILY_KINDS)[number];

export const dailyKindOf = ({ twist }: Pick<Puzzle, 'twist'>): DailyKind => (twist ? 'twist' : 'classic');

export function dailyPuzzle(kind: DailyKind, date: LocalDate): Puzzle {
  return kind === 'twist'
    ? { start: twistBoard(date), daily: date, twist: true }
    : { start: dailyBoard(date), daily: date };
}

export const formatDailyQuery = (kind: DailyKind, date: LocalDate): string =>
  kind === 'twist' ? `daily=twist-${date}` : `daily=${date}`;

/** The query of the daily that a puzzle or a result belongs to, if it belongs to one. */
export const dailyQueryOf = ({ daily, twist }: Pick<Puzzle, 'daily' | 'twist'>): string | undefined =>
  daily && formatDailyQuery(dailyKindOf({ twist }), daily);

export function levelPuzzle(level: number): Puzzle {
  const entry = LEVELS[level - 1];
  return { start: knownBoard(entry.board, entry), level };
}

/** The query of the puzzle's link, which is also the name of its save. */
export function formatPuzzleQuery(puzzle: Puzzle): string {
  const { start, level } = puzzle;
  return dailyQueryOf(puzzle) ?? (level ? `level=${level}` : formatBoardQuery(start));
}

/** The pars that each day's Classic may have, from Monday. */
const PARS_BY_WEEKDAY = [[4, 5], [6], [7, 8], [9], [10, 11], [12, 13], [14, 15]];

export function dailyBoard(date: LocalDate): Board {
  const random = createRandom(`daily:${date}`);
  const pars = PARS_BY_WEEKDAY[weekday(date)];
  return boardOfPar(random, pars[random(pars.length)]);
}

/**
 * Draws a plain 5×5 board of exactly this par.
 *
 * Links to dailies and ladders hold only a date or a seed, so the same random numbers must always give the same board.
 * That is why this is separate from Free play's generator, and why it depends only on a board's par, never on which of
 * several shortest solutions the solver finds.
 */
export function boardOfPar(random: Random, par: number): Board {
  for (;;) {
    const board = boardSolvedBy(PLAIN, sample(random, range(cellCount(PLAIN)), par));
    if (parOf(board) === par) return board;
  }
}
