import { memo, type ReactElement, useMemo } from 'react';
import { KEYS } from '@/app/(switches)/_board/board';
import { PressPicture, Stars } from '@/app/(switches)/_board/pictures';
import type { BoardData } from '@/app/(switches)/_board/view';
import { Button } from '@/components/button';
import { HelpNote, Readout } from '@/components/game-layout';
import { useKeys, useStableCallbacks } from '@/components/hooks';
import { marksOn } from '@/lib/platform/preferences';
import { describePosition } from '@/lib/shared/grid';
import { plural } from '@/lib/shared/words';
import { describeCell, describePuzzle } from '@/lib/switches/describe';
import { boardOf, canUndo, type Game } from '@/lib/switches/game';
import { achievableBeat } from '@/lib/switches/link';
import { reasonFor } from '@/lib/switches/reason';
import { type PressShape, starsFor, switchesOf } from '@/lib/switches/rules';
import { parOf, shortestSolution } from '@/lib/switches/solver';
import { PlayCaption } from './caption';
import { type Actions, Caption, PlayingTools, Scoreboard, Title } from './frame';
import { boardInPlay } from './hand-over';
import type { Snapshot, SwitchesController } from './use-switches';
import { Best, WonControls } from './won';

interface GameProps {
  game: Game;
  controller: SwitchesController;
}

/** These teach the rule. A player who hesitates is shown where to press, and that is not help. */
const TUTORIAL_LEVELS = 3;

export function gameBoard(game: Game, { snapshot, send, hasMarks }: SwitchesController): BoardData {
  const hint = hintOf(game, snapshot);
  const data = boardInPlay(game, hasMarks);
  const nudges = !hint && !game.pencil && (game.puzzle.level ?? Infinity) <= TUTORIAL_LEVELS;
  return {
    ...data,
    // A hint would be lost among pencil marks.
    ...(hint && { marks: [], hintCell: hint.cell, outlined: hint.row }),
    mode: snapshot.matches('won') ? 'won' : undefined,
    nudge: nudges ? shortestSolution(data.board)?.[0] : undefined,
    onPress: (cell) => send({ type: 'PRESS', cell }),
  };
}

const usePar = ({ puzzle }: Game): number => useMemo(() => parOf(puzzle.start) ?? 0, [puzzle]);

export function GameStatus({ game, controller }: GameProps): ReactElement {
  const { puzzle, moves, attempt } = game;
  const par = usePar(game);
  const name = useMemo(() => describePuzzle(puzzle), [puzzle]);
  const beat = achievableBeat(game.beat, par);
  const { press } = puzzle.start;
  const isWon = controller.snapshot.matches('won');
  const victory = (
    <div className="flex items-center gap-3">
      <Title>Victory</Title>
      <Stars count={attempt.helped ? 0 : starsFor(moves.length, par)} size="size-6 roomy:size-8" />
    </div>
  );
  return (
    <div data-accent={isWon ? 'victory' : undefined}>
      <Scoreboard
        name={attempt.helped ? `${name} · helped` : name}
        title={isWon ? victory : undefined}
        presses={moves.length}
        par={par}
      >
        {beat !== undefined && <Readout label="To beat" name="beat" value={beat} />}
        {isWon ? <Best start={puzzle.start} /> : press !== 'plus' && <PressShapeReadout press={press} />}
      </Scoreboard>
    </div>
  );
}

/** It stays in sight when a hint or some news takes the place of the rule under the board. */
const PressShapeReadout = memo(function PressShape({ press }: { press: PressShape }): ReactElement {
  return <Readout label={press} value={<PressPicture press={press} className="mx-auto size-7 roomy:size-9" />} />;
});

export function GameControls({ game, controller }: GameProps): ReactElement {
  const { snapshot, send, link, createGame, hasMarks } = controller;
  const remark = link?.kind === 'puzzle' ? link.remark : undefined;
  const { puzzle, undone, attempt } = game;
  const par = usePar(game);
  const showing = snapshot.matches({ playing: 'showingSolution' });
  const hint = hintOf(game, snapshot);

  const actions = useStableCallbacks<Actions>({
    Undo: () => send({ type: 'UNDO' }),
    Redo: () => send({ type: 'REDO' }),
    Marks: () => marksOn.set(!hasMarks),
    Hint: () => send({ type: 'HINT' }),
    Restart: () => send({ type: 'RESTART', attempt: createGame(puzzle).attempt }),
    Abort: () => send({ type: 'ABORT' }),
  });
  const { Undo, Redo, Marks, Hint, Restart } = actions;
  useKeys(KEYS, { Undo, Redo, Marks, Hint, Restart });

  if (snapshot.matches('won')) {
    return (
      <div
        data-accent="victory"
        className="flex min-h-40 flex-col justify-end gap-1.5 sideways:min-h-0 sideways:gap-1 roomy:min-h-48 roomy:gap-2"
      >
        <WonControls game={game} par={par} controller={controller} />
      </div>
    );
  }
  return (
    <>
      <Caption>
        {hint && (
          <>
            <p className="flex-1 text-left text-[0.8125rem]/3.5 roomy:text-sm/4">
              <b className="block font-semibold text-ink">{hint.text}</b> {hint.reason}
            </p>
            <Button
              className="w-18 px-1 text-sm/4 whitespace-normal"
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
        {!hint && !remark && <PlayCaption game={game} par={par} controller={controller} />}
      </Caption>
      <PlayingTools actions={actions} canUndo={canUndo(game)} canRedo={undone.length > 0} hasMarks={hasMarks} />
      <HelpNote>
        {attempt.helped ? 'With help, a win earns a tick but no stars.' : 'Hint counts as help: a tick, but no stars.'}
      </HelpNote>
    </>
  );
}

interface Hint {
  text: string;
  reason?: string;
  /** The cells of the row that a first hint names. */
  row?: number[];
  cell?: number;
}

const hints = new WeakMap<Snapshot, Hint | undefined>();

/** Remembered for each snapshot, because the screen and the announcer both ask. */
function hintOf(game: Game, snapshot: Snapshot): Hint | undefined {
  if (!hints.has(snapshot)) hints.set(snapshot, computeHint(game, snapshot));
  return hints.get(snapshot);
}

function computeHint(game: Game, snapshot: Snapshot): Hint | undefined {
  if (!snapshot.matches('playing') || snapshot.matches({ playing: 'thinking' })) return undefined;
  const board = boardOf(game);
  const solution = shortestSolution(board) ?? [];
  const [cell] = solution;
  const left = `${plural(solution.length, 'press', 'presses')} left.`;
  if (snapshot.matches({ playing: 'hintingRow' })) {
    const row = Math.floor(cell / board.columns);
    return {
      text: `${left} Try row ${row + 1}.`,
      row: switchesOf(board).filter((other) => Math.floor(other / board.columns) === row),
    };
  }
  return {
    text: `${left} Next: ${describePosition(board, cell)}.`,
    reason: reasonFor(board, solution, game.moves),
    cell,
  };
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
  const hint = hintOf(game, snapshot);
  if (hint) return [hint.text, hint.reason].join(' ').trim();
  return `${move}. ${lit} of ${switchesOf(board).length} lit, ${presses}.`;
}
