import type { ReactElement, ReactNode } from 'react';
import { KEYS } from '@/app/(switches)/_board/board';
import type { BoardData } from '@/app/(switches)/_board/view';
import { Button } from '@/components/button';
import { useKeys, useStableCallbacks } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { Tip, useTip } from '@/components/tips';
import { marksOn } from '@/lib/platform/preferences';
import { describePosition, positionOf } from '@/lib/shared/grid';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
import { describeCell, rulesKeyOf } from '@/lib/switches/describe';
import { boardOf, canUndo, type Game } from '@/lib/switches/game';
import { achievableBeat } from '@/lib/switches/link';
import { reasonFor } from '@/lib/switches/reason';
import { starsFor, switchesOf } from '@/lib/switches/rules';
import { requirePar, requireSolution } from '@/lib/switches/solver';
import { EarlierWin, PlayCaption } from './caption';
import { Caption, PlayingControls, type ToolActions } from './frame';
import { boardInPlay } from './hand-over';
import { PencilTip } from './pencil-tools';
import { occasionOf, type Snapshot, type SwitchesController, usePar } from './use-switches';
import { WonControls } from './won';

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

export function GameControls({ game, controller }: GameProps): ReactElement {
  const t = useTranslator();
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

  // These are counted here, and not where they are shown, so that a game which is won by its first press counts too.
  const explainsPress = useTip(`press-${rulesKeyOf(puzzle.start)}`, occasionOf(game));
  const explainsHelp = useTip('switches-help', occasionOf(game));

  if (snapshot.matches('won')) return <WonControls game={game} par={par} controller={controller} />;

  const theirs = link?.kind === 'puzzle' ? achievableBeat(game.beat, par) : undefined;
  const playCaption = <PlayCaption game={game} par={par} controller={controller} explainsPress={explainsPress} />;
  const caption =
    theirs === undefined ? (
      playCaption
    ) : (
      <EarlierWin puzzle={puzzle} par={par} theirs={theirs}>
        {playCaption}
      </EarlierWin>
    );

  function tip(): ReactNode {
    if (hint) return <Tip>{t(HINT_COST)}</Tip>;
    if (game.pencil) return <PencilTip game={game} par={par} />;
    return explainsHelp && !attempt.helped && <Tip>{t('A hint is help. With help you get no stars.')}</Tip>;
  }

  return (
    <PlayingControls actions={actions} canUndo={canUndo(game)} canRedo={undone.length > 0} hasMarks={hasMarks}>
      <Caption>
        {hint && (
          <>
            <p className="flex-1 text-start text-xs/3.5 roomy:text-sm/4.5">
              <b className="block font-semibold text-ink">{t(hint.text)}</b> {hint.reason && t(hint.reason)}
            </p>
            <Button
              className="w-18 px-1 text-sm/4 whitespace-normal"
              data-action={showing ? 'stop-solution' : 'show-solution'}
              onClick={() => send({ type: showing ? 'STOP_SOLUTION' : 'SHOW_SOLUTION' })}
            >
              {showing ? t('Stop') : t('Show solution')}
            </Button>
          </>
        )}
        {!hint && remark && (
          <p role="alert" className="text-danger">
            {t(remark)}
          </p>
        )}
        {!hint && !remark && caption}
      </Caption>
      {tip()}
    </PlayingControls>
  );
}

const HINT_COST = msg('You had help, so you get no stars.');

interface Hint {
  text: Message;
  reason?: Message;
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
  // Translators: How many more presses it takes to win.
  const left = msg('{count, plural, one {# press} other {# presses}} left.', { count: solution.length });
  if (snapshot.matches({ playing: 'hintingRow' })) {
    if (board.rows === 1) return { text: joinSentences([left, msg('Press Hint again to see where.')]) };
    const { row } = positionOf(board, cell);
    return {
      text: joinSentences([left, msg('Try row {row}.', { row: row + 1 })]),
      row: switchesOf(board).filter((other) => positionOf(board, other).row === row),
    };
  }
  return {
    // Translators: The position is a light to press, such as "row 2, column 3".
    text: joinSentences([left, msg('Try {position}.', { position: describePosition(board, cell) })]),
    reason: reasonFor(board, solution, game.moves),
    cell,
  };
}

function announceVictory({ moves, puzzle, attempt }: Game): Message {
  const presses = moves.length;
  const par = requirePar(puzzle.start);
  return joinSentences([
    msg('Victory in {presses, plural, one {# press} other {# presses}}, par {par}.', { presses, par }),
    attempt.helped
      ? msg('With help.')
      : msg('{stars, plural, one {# star} other {# stars}}.', { stars: starsFor(presses, par) }),
  ]);
}

/** The one sentence that a screen reader says after each move. */
export function announce(game: Game, snapshot: Snapshot): Message {
  if (snapshot.matches('won')) return announceVictory(game);
  const hint = hintOf(game, snapshot);
  if (hint) return joinSentences([hint.text, hint.reason, HINT_COST]);
  const board = boardOf(game);
  const lit = board.lights.filter((light) => light === board.states - 1).length;
  const counts = { lit, lights: switchesOf(board).length, presses: game.moves.length };
  const last = game.moves.at(-1);
  if (last === undefined) {
    // Translators: "Start" is a noun. The board is as it was at the beginning.
    return msg('Start. {lit} of {lights} lit, {presses, plural, one {# press} other {# presses}}.', counts);
  }
  const cell = describeCell(board, last);
  // Translators: The cell is the light that was just pressed, such as "row 2, column 3, dark".
  return msg('{cell}. {lit} of {lights} lit, {presses, plural, one {# press} other {# presses}}.', { cell, ...counts });
}
