import { type ReactElement, useMemo, useState } from 'react';
import { ConfirmDialog } from '@/components/dialog';
import { GameLayout } from '@/components/game-layout';
import { useKeys } from '@/components/use-keys';
import { useResults } from '@/components/use-results';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { highScore, highScoreBefore, quaduloResults } from '@/lib/quadulo/results';
import { requiredOf } from '@/lib/quadulo/rules';
import { plural } from '@/lib/shared/words';
import { Board } from './board';
import { Caption } from './caption';
import { attemptAt, randomGame } from './games';
import { Note } from './note';
import { Review } from './review';
import { Status } from './status';
import { Summary } from './summary';
import { type Actions, Tools } from './tools';
import type { Send, Snapshot } from './use-quadulo';

interface GameScreenProps {
  game: Game;
  snapshot: Snapshot;
  send: Send;
  remark?: string;
}

const QUESTIONS = {
  newGame: { title: 'Start a new game?', action: 'New game' },
  restart: { title: 'Go back to the start?', action: 'Restart' },
};
type WayOut = keyof typeof QUESTIONS;

export function GameScreen({ game, snapshot, send, remark }: GameScreenProps): ReactElement {
  const { hint, refused } = snapshot.context;
  const { start, attempt } = game;
  const position = positionOf(game);
  const { cleared } = position;
  const over = snapshot.matches('over');
  const [asking, setAsking] = useState<WayOut>();

  const results = useResults(quaduloResults);
  const best = useMemo(() => results && highScore(results), [results]);
  const toPass = useMemo(() => results && highScoreBefore(results, attempt.id), [results, attempt.id]);
  const isRecord = results !== undefined && !attempt.helped && cleared > (toPass ?? 0);

  const leave: Record<WayOut, () => void> = {
    newGame: () => send({ type: 'START', game: randomGame() }),
    restart: () => send({ type: 'RESTART', attempt: attemptAt(start) }),
  };
  const askFirst = (way: WayOut): void => (over || cleared === 0 ? leave[way]() : setAsking(way));
  const revive = (from: number): void => send({ type: 'REVIVE', cleared: from, attempt: attemptAt(start) });
  const viewGrid = (): void => send({ type: 'VIEW_GRID' });
  const actions: Actions = {
    undo: () => (over ? revive(cleared - 1) : send({ type: 'UNDO' })),
    help: () => send({ type: over ? 'REVIEW' : 'HINT' }),
    restart: () => askFirst('restart'),
    newGame: () => askFirst('newGame'),
  };
  // Not Z for Undo: it lies beside A and S, and one slip would cost the high score.
  useKeys({ u: actions.undo, 'mod+z': actions.undo, h: actions.help, r: actions.restart, n: actions.newGame });

  return (
    <>
      <GameLayout
        status={<Status position={position} objection={refused?.objection} highScore={best} />}
        controls={
          <>
            <Caption required={requiredOf(position)}>
              <Note game={game} hint={hint} remark={remark} isAhead={isRecord && toPass !== undefined} />
            </Caption>
            <Tools game={game} actions={actions} over={over} />
          </>
        }
      >
        <Board
          position={position}
          lastMove={game.moves.at(-1)}
          hintCell={hint?.cell}
          refused={refused}
          onPick={(cell) => send({ type: 'PICK', cell })}
        />
      </GameLayout>
      {asking && (
        <ConfirmDialog {...QUESTIONS[asking]} onConfirm={leave[asking]} onClose={() => setAsking(undefined)}>
          You have cleared {plural(cleared, 'block')}. A game counts only if you play it to the end.
        </ConfirmDialog>
      )}
      {snapshot.matches({ over: 'summary' }) && (
        <Summary game={game} highScore={best} isRecord={isRecord} onViewGrid={viewGrid} onNewGame={leave.newGame} />
      )}
      {snapshot.matches({ over: 'reviewing' }) && <Review game={game} onRevive={revive} onClose={viewGrid} />}
    </>
  );
}
