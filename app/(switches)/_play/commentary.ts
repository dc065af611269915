import { describePlace } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { plural } from '@/lib/shared/words';
import { describeCell } from '@/lib/switches/describe';
import { boardOf, type Game } from '@/lib/switches/game';
import { starsFor } from '@/lib/switches/rules';
import { parOf, shortestSolution } from '@/lib/switches/solver';
import type { Snapshot } from './use-switches';

export interface Hint {
  text: string;
  /** The cells of the row that a first hint names. */
  row?: number[];
  cell?: number;
}

const hints = new WeakMap<Snapshot, Hint | undefined>();

/** Remembered for each snapshot, because the screen and the announcer both ask. */
export function hintOf(game: Game, snapshot: Snapshot): Hint | undefined {
  if (!hints.has(snapshot)) hints.set(snapshot, workOut(game, snapshot));
  return hints.get(snapshot);
}

function workOut(game: Game, snapshot: Snapshot): Hint | undefined {
  if (!snapshot.matches('playing') || snapshot.matches({ playing: 'thinking' })) return undefined;
  const board = boardOf(game);
  const solution = shortestSolution(board) ?? [];
  const [cell] = solution;
  const left = `${plural(solution.length, 'press', 'presses')} left.`;
  if (snapshot.matches({ playing: 'hintingRow' })) {
    const row = Math.floor(cell / board.columns);
    return {
      text: `${left} Try row ${row + 1}.`,
      row: range(board.columns).map((column) => row * board.columns + column),
    };
  }
  return { text: `${left} Next: ${describePlace(board, cell)}.`, cell };
}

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
