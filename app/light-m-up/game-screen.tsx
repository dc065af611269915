import {
  type KeyboardEventHandler,
  type ReactElement,
  type RefObject,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { ConfirmDialog } from '@/components/dialog';
import { Announcer, GameLayout } from '@/components/game-layout';
import { type KeyBindings, useKeys } from '@/components/keys';
import { useResults } from '@/components/use-results';
import { firstAttempts, lightMUpResults, puzzleName, tallyOf } from '@/lib/light-m-up/definition';
import { type Game, isFull, phaseOf, rowsOf } from '@/lib/light-m-up/game';
import { COLOURS, PLACES, secretOf } from '@/lib/light-m-up/rules';
import type { LightMUpEvent } from '@/machines/light-m-up';
import { Board } from './board';
import { type Actions, Caption, PlayingControls, Scores } from './controls';
import { FinishedControls } from './finished';
import type { Send, Snapshot } from './use-light-m-up';
import { announce, clueFor, describeRefusal, describeTurn } from './words';

interface GameScreenProps {
  game: Game;
  snapshot: Snapshot;
  send: Send;
  onNewGame: () => void;
}

export function GameScreen({ game, snapshot, send, onNewGame }: GameScreenProps): ReactElement {
  const { puzzle, guesses, draft, attempt } = game;
  const { last } = snapshot.context;
  const phase = phaseOf(game);
  const rows = useMemo(() => rowsOf({ puzzle, guesses }), [puzzle, guesses]);
  const clue = snapshot.matches({ playing: { clues: 'shown' } }) ? clueFor(game) : undefined;
  const thinking = snapshot.matches({ playing: { row: 'thinking' } });
  const refusal = thinking ? undefined : describeRefusal(game, last?.type);

  const results = useResults(lightMUpResults);
  const tally = useMemo(() => results && tallyOf(results), [results]);
  const first = useMemo(() => results && firstAttempts(results).get(puzzleName(puzzle)), [results, puzzle]);
  const isReplay = first !== undefined && first.id !== attempt.id;

  const [question, setQuestion] = useState<'Give up' | 'New game'>();
  const isUnderWay = phase === 'playing' && guesses.length > 0;
  const actions: Actions = {
    pick: (colour) => send({ type: 'PICK', colour }),
    remove: () => send({ type: 'REMOVE' }),
    toggleClues: () => send({ type: 'TOGGLE_CLUES' }),
    hint: () => send({ type: 'HINT' }),
    giveUp: () => setQuestion('Give up'),
    newGame: () => (isUnderWay ? setQuestion('New game') : onNewGame()),
  };
  const board = useRef<HTMLDivElement>(null);
  const checkOnEnter = useRowKeys(game, send, board);
  useKeys({ n: actions.newGame });

  const replayNote =
    isReplay && !last ? 'You have played this code before, so this attempt will not count.' : undefined;
  const controls = (
    <>
      <Caption>
        {refusal ? (
          <p key={last?.turn} role="alert" className="text-danger">
            {refusal}
          </p>
        ) : (
          <p>{thinking ? 'Thinking…' : (clue?.text ?? replayNote ?? describeTurn(game, last?.type))}</p>
        )}
      </Caption>
      <PlayingControls
        actions={actions}
        used={puzzle.repeats ? undefined : draft.bulbs}
        cluesShown={clue !== undefined}
        canGiveUp={isUnderWay}
        onFillerKeyDown={checkOnEnter}
      />
    </>
  );

  return (
    <>
      <GameLayout
        status={<Scores tally={tally} />}
        controls={
          phase === 'playing' ? (
            controls
          ) : (
            <FinishedControls game={game} tally={tally} isReplay={isReplay} onNewGame={onNewGame} />
          )
        }
      >
        <Board
          ref={board}
          phase={phase}
          rows={rows}
          draft={draft}
          secret={phase === 'playing' ? undefined : secretOf(puzzle)}
          repeats={puzzle.repeats}
          contradicted={clue?.row}
          onTakeOut={(place) => send({ type: 'TAKE_OUT', place })}
          onCheck={() => send({ type: 'CHECK' })}
          onKeyDown={checkOnEnter}
        />
      </GameLayout>
      <Announcer text={announce(game, last?.type, clue)} turn={last?.turn ?? puzzle.seed} />
      {question && (
        <ConfirmDialog
          title={question === 'Give up' ? 'Give up?' : 'Leave this game?'}
          action={question}
          onConfirm={question === 'Give up' ? () => send({ type: 'GIVE_UP' }) : onNewGame}
          onClose={() => setQuestion(undefined)}
        >
          {question === 'Give up' ? 'You will see the code.' : 'You will get a new code.'}
          {!isReplay && ' This game counts as a loss.'}
        </ConfirmDialog>
      )}
    </>
  );
}

/**
 * Binds the keys that fill and check a row. Returns a handler for the buttons that fill it, on which Enter checks
 * a full row instead of pressing them again.
 */
export function useRowKeys(game: Game, send: Send, board: RefObject<HTMLElement | null>): KeyboardEventHandler {
  const { draft, guesses, puzzle, gaveUp } = game;

  // Typing takes the focus off whichever button was used last, or Enter would press that button.
  const typing = (event: LightMUpEvent) => (): void => {
    board.current?.focus();
    send(event);
  };
  const point = (step: number) => (): void => {
    const place = Math.max(0, Math.min((draft.cursor ?? PLACES) + step, PLACES - 1));
    board.current?.querySelectorAll<HTMLElement>('[data-cell]')[place].focus();
    send({ type: 'POINT', place });
  };
  const bindings: KeyBindings = {
    ...Object.fromEntries(COLOURS.map((colour) => [colour, typing({ type: 'PICK', colour })])),
    backspace: typing({ type: 'REMOVE' }),
    delete: typing({ type: 'REMOVE' }),
    h: typing({ type: 'HINT' }),
    c: typing({ type: 'TOGGLE_CLUES' }),
    enter: ({ repeat }) => !repeat && send({ type: 'CHECK' }),
    arrowleft: point(-1),
    arrowright: point(1),
  };
  useKeys(phaseOf(game) === 'playing' ? bindings : {});

  // A check or the end of a game removes or disables the button that caused it, and would leave the keyboard nowhere.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) board.current?.focus();
  }, [board, guesses, puzzle, gaveUp]);

  return (event) => {
    if (event.key !== 'Enter' || !isFull(draft)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: 'CHECK' });
  };
}
