import { memo, type ReactElement, useMemo } from 'react';
import { KEYS } from '@/app/(switches)/_board/board';
import { RuleThumbnail } from '@/app/(switches)/_board/rule-picture';
import type { BoardData } from '@/app/(switches)/_board/view';
import { Button } from '@/components/button';
import { HelpNote, Readout } from '@/components/game-layout';
import { useKeys, useStableCallbacks } from '@/components/hooks';
import { marksOn } from '@/lib/platform/preferences';
import { describePosition } from '@/lib/shared/grid';
import { plural } from '@/lib/shared/words';
import { describeCell, describePressShape, describePuzzle } from '@/lib/switches/describe';
import { boardOf, canUndo, type Game } from '@/lib/switches/game';
import { achievableBeat } from '@/lib/switches/link';
import { reasonFor } from '@/lib/switches/reason';
import { hasPlainRules, type Shape, starsFor, switchesOf } from '@/lib/switches/rules';
import { requirePar, requireSolution } from '@/lib/switches/solver';
import { EarlierWin, PlayCaption } from './caption';
import { Caption, PlayingTools, Scoreboard, Title, type ToolActions } from './frame';
import { boardInPlay } from './hand-over';
import type { Snapshot, SwitchesController } from './use-switches';
import { Best, Reward, WonControls } from './won';

interface GameProps {
  game: Game;
  controller: SwitchesController;
}

/**
 * The first levels teach the rule. A player who hesitates in them is shown where to press, and it does not count as
 * help.
 */
const TUTORIAL_LEVELS = 3;

export function gameBoard(game: Game, { snapshot, send, hasMarks }: SwitchesController): BoardData {
  const hint = hintOf(game, snapshot);
  const data = boardInPlay(game, hasMarks);
  const isTutorial = game.puzzle.level !== undefined && game.puzzle.level <= TUTORIAL_LEVELS;
  const showsNudge = isTutorial && !hint && !game.pencil;
  return {
    ...data,
    // A hint is a dot too, so the dots of Go for par are hidden while it shows. Otherwise nobody could pick it out.
    ...(hint && { dots: [], hintCell: hint.cell, outlined: hint.row }),
    mode: snapshot.matches('won') ? 'won' : undefined,
    nudge: showsNudge ? requireSolution(data.board)[0] : undefined,
    onPress: (cell) => send({ type: 'PRESS', cell }),
  };
}

const usePar = ({ puzzle }: Game): number => useMemo(() => requirePar(puzzle.start), [puzzle]);

export function GameStatus({ game, controller }: GameProps): ReactElement {
  const { puzzle, moves, attempt } = game;
  const par = usePar(game);
  const name = useMemo(() => describePuzzle(puzzle), [puzzle]);
  const beat = achievableBeat(game.beat, par);
  const isWon = controller.snapshot.matches('won');
  const victory = (
    <div className="flex items-center gap-3">
      <Title>Victory</Title>
      <Reward game={game} par={par} />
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
        {beat !== undefined && <Readout label="To beat" hook="beat" value={beat} />}
        {isWon && <Best start={puzzle.start} />}
        {!isWon && !hasPlainRules(puzzle.start) && <RuleReadout shape={puzzle.start} />}
      </Scoreboard>
    </div>
  );
}

/** The caption explains an unusual rule too, but a hint or some news can replace it. This picture always stays. */
const RuleReadout = memo(function RuleReadout({ shape }: { shape: Shape }): ReactElement {
  return (
    <Readout
      label={shape.press === 'plus' ? 'Rule' : describePressShape(shape.press)}
      value={<RuleThumbnail shape={shape} className="mx-auto size-7 roomy:size-9" />}
    />
  );
});

export function GameControls({ game, controller }: GameProps): ReactElement {
  const { snapshot, send, link, createGame, hasMarks } = controller;
  const remark = link?.kind === 'puzzle' ? link.remark : undefined;
  const { puzzle, undone, attempt } = game;
  const par = usePar(game);
  const showing = snapshot.matches({ playing: 'showingSolution' });
  const hint = hintOf(game, snapshot);

  const actions = useStableCallbacks<ToolActions>({
    undo: () => send({ type: 'UNDO' }),
    redo: () => send({ type: 'REDO' }),
    toggleMarks: () => marksOn.set(!hasMarks),
    hint: () => send({ type: 'HINT' }),
    restart: () => send({ type: 'RESTART', attempt: createGame(puzzle).attempt }),
    abort: () => send({ type: 'ABORT' }),
  });
  // Abort has no key, so that a slip on the keyboard cannot end a game.
  const { undo, redo, toggleMarks, restart } = actions;
  useKeys(KEYS, { undo, redo, toggleMarks, hint: actions.hint, restart });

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

  const theirs = link?.kind === 'puzzle' ? achievableBeat(game.beat, par) : undefined;
  const playCaption = <PlayCaption game={game} par={par} controller={controller} />;
  const caption =
    theirs === undefined ? (
      playCaption
    ) : (
      <EarlierWin puzzle={puzzle} par={par} theirs={theirs}>
        {playCaption}
      </EarlierWin>
    );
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
              data-action={showing ? 'stop-solution' : 'show-solution'}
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
        {!hint && !remark && caption}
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
  /** The first hint gives only a row, as its cells. The second gives the very cell. */
  row?: number[];
  cell?: number;
}

const hints = new WeakMap<Snapshot, Hint | undefined>();

/** The board, the caption and the screen reader's text each need the hint, so it is solved once for each snapshot. */
function hintOf(game: Game, snapshot: Snapshot): Hint | undefined {
  if (!hints.has(snapshot)) hints.set(snapshot, computeHint(game, snapshot));
  return hints.get(snapshot);
}

function computeHint(game: Game, snapshot: Snapshot): Hint | undefined {
  if (!snapshot.matches('playing') || snapshot.matches({ playing: 'thinking' })) return undefined;
  const board = boardOf(game);
  const solution = requireSolution(board);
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
    const par = requirePar(puzzle.start);
    const reward = attempt.helped ? 'With help' : plural(starsFor(moves.length, par), 'star');
    return `Victory in ${presses}, par ${par}. ${reward}.`;
  }
  const board = boardOf(game);
  const lit = board.lights.filter((light) => light === board.states - 1).length;
  const last = moves.at(-1);
  const move = last === undefined ? 'Start' : describeCell(board, last);
  const hint = hintOf(game, snapshot);
  if (hint) return [hint.text, hint.reason].join(' ').trim();
  return `${move}. ${lit} of ${switchesOf(board).length} lit, ${presses}.`;
}
