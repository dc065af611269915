import { type LocalDate, weekday } from '@/lib/shared/dates';
import { range } from '@/lib/shared/lists';
import { createRandom, sample } from '@/lib/shared/random';
import { type Board, boardSolvedBy, cellCount, PLAIN } from './rules';
import { parOf } from './solver';

/** The pars that each day may have, from Monday. */
const PARS = [[4, 5], [6], [7, 8], [9], [10, 11], [12, 13], [14, 15]];

/**
 * Released links depend on this draw for ever. So it stands apart from the free-play generator, and uses only a
 * board's par, never which shortest solution the solver happens to find.
 */
export function dailyBoard(date: LocalDate): Board {
  const random = createRandom(`daily:${date}`);
  const pars = PARS[weekday(date)];
  const par = pars[random(pars.length)];
  for (;;) {
    const board = boardSolvedBy(PLAIN, sample(random, range(cellCount(PLAIN)), par));
    if (parOf(board) === par) return board;
  }
}
