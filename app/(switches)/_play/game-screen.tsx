import { type ReactElement, useMemo } from 'react';
import { KEYS } from '@/app/(switches)/_board/board';
import type { BoardData } from '@/app/(switches)/_board/view';
import { Button } from '@/components/button';
import { HelpNote } from '@/components/game-layout';
import { useStable } from '@/components/hooks';
import { useKeys } from '@/components/keys';
import { describePlace } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { plural } from '@/lib/shared/words';
import { describeCell, describePuzzle, describeRule } from '@/lib/switches/describe';
import { boardOf, canUndo, type Game } from '@/lib/switches/game';
import { reachOf, starsFor } from '@/lib/switches/rules';
import { parOf, shortestSolution } from '@/lib/switches/solver';
import { type Actions, Caption, PlayingStatus, PlayingTools } from './frame';
import type { Snapshot, Switches } from './use-switches';
import { WonControls, WonStatus } from './won';

function advice({ puzzle, moves, earlier }: Game, resumed?: boolean): string {
  if (earlier && moves.length === 0) return 'Restarted. Undo brings your presses back.';
  return resumed ? 'Resumed where you left off.' : describeRule(puzzle.start);
}

interface GameProps {
  game: Game;
  table: Switches;
}

export function gameBoard(game: Game, { snapshot, send }: Switches): BoardData {
  const hint = hintOf(game, snapshot);
  return {
    board: boardOf(game),
    ...(snapshot.matches('won') ? { mode: 'won' } : { reach: reachOf }),
    hintCell: hint?.cell,
    outlined: hint?.row,
    onPress: (cell) => send({ type: 'PRESS', cell }),
  };
}

const usePar = ({ puzzle }: Game): number => useMemo(() => parOf(puzzle.start) ?? 0, [puzzle]);

export function GameStatus({ game, table }: GameProps): ReactElement {
  const par = usePar(game);
  if (table.snapshot.matches('won')) return <WonStatus game={game} par={par} />;
  return <PlayingStatus presses={game.moves.length} par={par} />;
}

export function GameControls({ game, table }: GameProps): ReactElement {
  const { snapshot, send, link, resumed, fresh } = table;
  const remark = link?.kind === 'puzzle' ? link.remark : undefined;
  const { puzzle, undone, beat, attempt } = game;
  const par = usePar(game);
  const showing = snapshot.matches({ playing: 'showingSolution' });
  const hint = hintOf(game, snapshot);

  const actions = useStable<Actions>({
    Undo: () => send({ type: 'UNDO' }),
    Redo: () => send({ type: 'REDO' }),
    Hint: () => send({ type: 'HINT' }),
    Restart: () => send({ type: 'RESTART', attempt: fresh(puzzle).attempt }),
    Abort: () => send({ type: 'ABORT' }),
  });
  useKeys(KEYS, { Undo: actions.Undo, Redo: actions.Redo, Hint: actions.Hint, Restart: actions.Restart });

  if (snapshot.matches('won')) return <WonControls game={game} par={par} table={table} onRestart={actions.Restart} />;
  return (
    <>
      <Caption>
        {hint && (
          <>
            <p className="text-left font-medium text-ink">{hint.text}</p>
            <Button
              className="min-h-10 px-3 text-sm"
              onClick={() => send({ type: showing ? 'STOP_SOLUTION' : 'SHOW_SOLUTION' })}
            >
              {showing ? 'Stop' : 'Show solution'}
            </Button>
          </>
        )}
        {!hint && remark && (
          <p role="alert" className="text-danger">
            {remark}
          </p>
        )}
        {!hint && !remark && (
          <p>
            <b className="font-semibold text-ink">{describePuzzle(puzzle)}</b>
            {beat !== undefined && <b className="font-semibold text-accent"> · {beat} to beat</b>}
            {attempt.helped && ' · helped'}
            <span className="block">{advice(game, resumed)}</span>
          </p>
        )}
      </Caption>
      <PlayingTools actions={actions} canUndo={canUndo(game)} canRedo={undone.length > 0} />
      <HelpNote>
        {attempt.helped ? 'With help, a win earns a tick but no stars.' : 'Hint counts as help: a tick, but no stars.'}
      </HelpNote>
    </>
  );
}

interface Hint {
  text: string;
  /** The cells of the row that a first hint names. */
  row?: number[];
  cell?: number;
}

const hints = new WeakMap<Snapshot, Hint | undefined>();

/** Remembered for each snapshot, because the screen and the announcer both ask. */
function hintOf(game: Game, snapshot: Snapshot): Hint | undefined {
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
