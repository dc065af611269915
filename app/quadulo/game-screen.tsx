import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { ControlRow, GameLayout } from '@/components/game-layout';
import { EYE, HINT, PLUS, RESTART, UNDO } from '@/components/icons';
import { useKeys } from '@/components/keys';
import { ShareButton } from '@/components/share-button';
import { useResults } from '@/components/use-results';
import { highScore, highScoreBefore, quaduloResults } from '@/lib/quadulo/definition';
import { shareText } from '@/lib/quadulo/describe';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { formatLink } from '@/lib/quadulo/link';
import { requiredOf } from '@/lib/quadulo/rules';
import { GAMES } from '@/lib/shared/games';
import { plural } from '@/lib/shared/words';
import { Board } from './board';
import { Review, Summary } from './ending';
import { attemptAt, randomGame } from './games';
import { Caption, Note, Status } from './status';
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

export interface Actions {
  undo: () => void;
  /** A hint in play, and the review after it. */
  help: () => void;
  restart: () => void;
  newGame: () => void;
}

interface ToolsProps {
  /** Without a game, as in the prerendered page, every tool is disabled. */
  game?: Game;
  actions?: Actions;
  over?: boolean;
}

/** The same five buttons in every state, so that none loses the focus when the game ends or begins. */
export function Tools({ game, actions, over }: ToolsProps): ReactElement {
  const tool = { look: 'tool', disabled: !game } as const;
  const unplayed = game?.moves.length === 0;
  return (
    <ControlRow>
      <Button {...tool} icon={UNDO} spent={unplayed} onClick={actions?.undo}>
        Undo
      </Button>
      <Button {...tool} icon={over ? EYE : HINT} className="basis-12" onClick={actions?.help}>
        {over ? 'Review' : 'Hint'}
      </Button>
      <Button {...tool} icon={RESTART} spent={unplayed} onClick={actions?.restart}>
        Restart
      </Button>
      <Button {...tool} icon={PLUS} primary={over} onClick={actions?.newGame}>
        New game
      </Button>
      <ShareButton
        {...tool}
        text={game ? shareText(game) : ''}
        path={GAMES.quadulo.path}
        query={game ? formatLink(game.start, game.moves.length || undefined) : ''}
      />
    </ControlRow>
  );
}
