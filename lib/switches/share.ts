import { formatDate } from '@/lib/shared/dates';
import { capitalise, plural } from '@/lib/shared/words';
import { classicName } from './board-link';
import { describeShape } from './describe';
import type { Game } from './game';
import type { Puzzle } from './puzzle';
import { starsFor } from './rules';

export function describePuzzle({ start, daily, level }: Puzzle): string {
  if (daily) return `Daily · ${formatDate(daily, { day: 'numeric', month: 'short', year: 'numeric' })}`;
  if (level) return `Level ${level}`;
  return capitalise(classicName(start) ?? describeShape(start));
}

/** Tells the score, and nothing of how it was reached. */
export function shareText({ puzzle, moves, attempt }: Game, par: number): string {
  const verdict = attempt.helped ? 'with help' : '⭐'.repeat(starsFor(moves.length, par));
  return `Switches · ${describePuzzle(puzzle)}\n${plural(moves.length, 'press', 'presses')}, par ${par} ${verdict}`;
}

/** For a puzzle that the sender has not won. */
export function challengeText(puzzle: Puzzle, par: number): string {
  return `Switches · ${describePuzzle(puzzle)}\nCan you light this board in ${par}?`;
}
