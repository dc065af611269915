import { range } from '@/lib/shared/lists';
import { plural } from '@/lib/shared/words';
import { describePlace } from '@/lib/shared/grid';
import { boardOf, type Game } from '@/lib/switches/game';
import { shortestSolution } from '@/lib/switches/solver';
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
