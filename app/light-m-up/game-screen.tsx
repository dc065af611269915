import {
  type KeyboardEventHandler,
  type ReactElement,
  type RefObject,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { SnapshotFrom } from 'xstate';
import { ConfirmDialog } from '@/components/dialog';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useResults, useStable } from '@/components/hooks';
import { useKeys } from '@/components/keys';
import { firstAttempts, lightMUp, puzzleName, tallyOf } from '@/lib/light-m-up/definition';
import { type Game, isFull, phaseOf, rowsOf } from '@/lib/light-m-up/game';
import { COLOURS, PLACES, secretOf } from '@/lib/light-m-up/rules';
import type { KeyHandlers } from '@/lib/platform/keys';
import type { LightMUpEvent, lightMUpMachine } from '@/machines/light-m-up';
import { Board } from './board';
import { type Actions, Caption, PlayingControls, Scores } from './controls';
import { FinishedControls } from './finished';
import { announce, clueFor, describeRefusal, describeTurn } from './words';

export const KEYS = {
  'Add a colour': COLOURS.map(String),
  Remove: ['backspace', 'delete'],
  'Choose a place': ['arrowleft', 'arrowright'],
  'Check the row': ['enter'],
  Clues: ['c'],
  Hint: ['h'],
  'New game': ['n'],
};

type Send = (event: LightMUpEvent) => void;

interface GameScreenProps {
  game: Game;
  snapshot: SnapshotFrom<typeof lightMUpMachine>;
  send: Send;
  resumed?: boolean;
  onNewGame: () => void;
}

export function GameScreen({ game, snapshot, send, resumed, onNewGame }: GameScreenProps): ReactElement {
  const { puzzle, guesses, draft, attempt } = game;
  const { last } = snapshot.context;
  const phase = phaseOf(game);
  const rows = useMemo(() => rowsOf({ puzzle, guesses }), [puzzle, guesses]);
  const clue = snapshot.matches({ playing: { clues: 'shown' } }) ? clueFor(game) : undefined;
  const thinking = snapshot.matches({ playing: { row: 'thinking' } });
  const refusal = thinking ? undefined : describeRefusal(game, last?.type);

  const results = useResults(lightMUp);
  const tally = useMemo(() => results && tallyOf(results), [results]);
  const first = useMemo(() => results && firstAttempts(results).get(puzzleName(puzzle)), [results, puzzle]);
  const isReplay = first !== undefined && first.id !== attempt.id;

  const [question, setQuestion] = useState<'Give up' | 'New game'>();
  const isUnderWay = phase === 'playing' && guesses.length > 0;
  const board = useRef<HTMLDivElement>(null);
  const actions = useStable<Actions>({
    pick: (colour) => send({ type: 'PICK', colour }),
    takeOut: (place) => send({ type: 'TAKE_OUT', place }),
    remove: () => send({ type: 'REMOVE' }),
    check: () => send({ type: 'CHECK' }),
    checkOnEnter: useRowKeys(game, send, board),
    toggleClues: () => send({ type: 'TOGGLE_CLUES' }),
    hint: () => send({ type: 'HINT' }),
    giveUp: () => setQuestion('Give up'),
    newGame: () => (isUnderWay ? setQuestion('New game') : onNewGame()),
  });
  useKeys(KEYS, { 'New game': actions.newGame });

  const replayNote =
    isReplay && !last ? 'You have played this code before, so this attempt will not count.' : undefined;
  const turn = `${resumed && !last ? 'Resumed. ' : ''}${describeTurn(game, last?.type)}`;
  const controls = (
    <>
      <Caption>
        {refusal ? (
          <p key={last?.turn} role="alert" className="text-danger">
            {refusal}
          </p>
        ) : (
          <p>{thinking ? 'Thinking…' : (clue?.text ?? replayNote ?? turn)}</p>
        )}
      </Caption>
      <PlayingControls
        actions={actions}
        used={puzzle.repeats ? undefined : draft.bulbs}
        cluesShown={clue !== undefined}
        canGiveUp={isUnderWay}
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
          actions={actions}
          onKeyDown={actions.checkOnEnter}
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
function useRowKeys(game: Game, send: Send, board: RefObject<HTMLElement | null>): KeyboardEventHandler {
  const { draft, guesses, puzzle, gaveUp } = game;

  // Typing takes the focus off whichever button was used last, or Enter would press that button.
  const typing = (event: LightMUpEvent) => (): void => {
    board.current?.focus();
    send(event);
  };
  const point = (step: number): void => {
    const place = Math.max(0, Math.min((draft.cursor ?? PLACES) + step, PLACES - 1));
    board.current?.querySelectorAll<HTMLElement>('[data-cell]')[place].focus();
    send({ type: 'POINT', place });
  };
  const handlers: KeyHandlers<keyof typeof KEYS> = {
    'Add a colour': (_, index) => typing({ type: 'PICK', colour: COLOURS[index] })(),
    Remove: typing({ type: 'REMOVE' }),
    Hint: typing({ type: 'HINT' }),
    Clues: typing({ type: 'TOGGLE_CLUES' }),
    'Check the row': () => send({ type: 'CHECK' }),
    'Choose a place': (_, index) => point(index === 0 ? -1 : 1),
  };
  useKeys(KEYS, phaseOf(game) === 'playing' ? handlers : {});

  // A check or the end of a game removes or disables the button that caused it, and would leave the keyboard nowhere.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) board.current?.focus();
  }, [board, guesses, puzzle, gaveUp]);

  return (event) => {
    if (!KEYS['Check the row'].includes(event.key.toLowerCase()) || !isFull(draft)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: 'CHECK' });
  };
}
