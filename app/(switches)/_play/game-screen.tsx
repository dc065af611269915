import { type ReactElement, useMemo } from 'react';
import { BoardView } from '@/app/(switches)/_board/board';
import { Button } from '@/components/button';
import { GameLayout } from '@/components/game-layout';
import { useKeys } from '@/components/keys';
import { Readout, Readouts } from '@/components/readout';
import { describePuzzle, describeRule } from '@/lib/switches/describe';
import { boardOf, type Game } from '@/lib/switches/game';
import { parOf } from '@/lib/switches/solver';
import { hintOf } from './commentary';
import { Caption, PlayingTools, Status, Title, type Tool } from './frame';
import { freshGame } from './games';
import type { Send, Snapshot } from './use-switches';
import { WonControls, WonStatus } from './won';

interface GameScreenProps {
  game: Game;
  snapshot: Snapshot;
  send: Send;
  remark?: string;
  onNewGame: () => void;
}

/** Playing and won share one board, so that the last press keeps its focus as the lights turn cyan. */
export function GameScreen({ game, snapshot, send, remark, onNewGame }: GameScreenProps): ReactElement {
  const { puzzle, moves, undone, beat, attempt } = game;
  const par = useMemo(() => parOf(puzzle.start) ?? 0, [puzzle]);
  const won = snapshot.matches('won');
  const showing = snapshot.matches({ playing: 'showingSolution' });
  const hint = hintOf(game, snapshot);

  const actions: Record<Tool, () => void> = {
    Undo: () => send({ type: 'UNDO' }),
    Redo: () => send({ type: 'REDO' }),
    Hint: () => send({ type: 'HINT' }),
    Restart: () => send({ type: 'RESTART', attempt: freshGame(puzzle).attempt }),
    Abort: () => send({ type: 'ABORT' }),
  };
  useKeys({
    u: actions.Undo,
    z: actions.Undo,
    'mod+z': actions.Undo,
    y: actions.Redo,
    'mod+y': actions.Redo,
    'mod+shift+z': actions.Redo,
    h: actions.Hint,
    r: actions.Restart,
  });

  const status = (
    <Status title={<Title>Tap a switch</Title>}>
      <Readouts>
        <Readout label="Presses" name="presses" value={moves.length} />
        <Readout label="Par" name="par" value={par} />
      </Readouts>
    </Status>
  );
  const controls = (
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
            <span className="block">{describeRule(puzzle.start)}</span>
          </p>
        )}
      </Caption>
      <PlayingTools actions={actions} spent={{ Undo: moves.length === 0, Redo: undone.length === 0 }} />
    </>
  );

  return (
    <GameLayout
      status={won ? <WonStatus game={game} par={par} /> : status}
      controls={
        won ? (
          <WonControls game={game} par={par} send={send} onRestart={actions.Restart} onNewGame={onNewGame} />
        ) : (
          controls
        )
      }
    >
      <BoardView
        board={boardOf(game)}
        mode={won ? 'won' : 'playing'}
        hintCell={hint?.cell}
        outlined={hint?.row}
        onPress={(cell) => send({ type: 'PRESS', cell })}
      />
    </GameLayout>
  );
}
