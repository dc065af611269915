import { plural } from '@/lib/shared/words';
import { describeCell } from '@/lib/switches/describe';
import { boardOf, type Game } from '@/lib/switches/game';
import { starsFor } from '@/lib/switches/rules';
import { parOf } from '@/lib/switches/solver';
import { hintOf } from './hint';
import type { Snapshot } from './use-switches';

/** The one sentence that a screen reader says after each move. */
export function announce(game: Game, snapshot: Snapshot): string {
  const { moves, puzzle, attempt } = game;
  const presses = plural(moves.length, 'press', 'presses');
  if (snapshot.matches('won')) {
    const par = parOf(puzzle.start) ?? 0;
    return `Victory in ${presses}, par ${par}. ${attempt.helped ? 'With help' : plural(starsFor(moves.length, par), 'star')}.`;
  }
  const board = boardOf(game);
  const lit = board.lights.filter((light) => light === board.states - 1).length;
  const last = moves.at(-1);
  const move = last === undefined ? 'Start' : describeCell(board, last);
  return hintOf(game, snapshot)?.text ?? `${move}. ${lit} of ${board.lights.length} lit, ${presses}.`;
}
