import { type ReactElement, useMemo, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { Tool } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { ControlRow, GameLayout, HelpNote } from '@/components/game-layout';
import { useKeys, useResults } from '@/components/hooks';
import { EYE, HINT, PLUS, RESTART, UNDO } from '@/components/icons';
import { ShareButton } from '@/components/share-button';
import type { GameController } from '@/components/use-game';
import { continueAttempt } from '@/lib/platform/attempts';
import { formatLink, highScore, highScoreBefore, quadulo } from '@/lib/quadulo/definition';
import { shareText } from '@/lib/quadulo/describe';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { requiredOf } from '@/lib/quadulo/rules';
import { plural } from '@/lib/shared/words';
import type { quaduloMachine } from '@/machines/quadulo';
import { Board, KEYS } from './board';
import { Review, Summary } from './ending';
import { Guide } from './guide';
import { Caption, Note, Status } from './status';

export type Snapshot = SnapshotFrom<typeof quaduloMachine>;

interface GameScreenProps {
  game: Game;
  snapshot: Snapshot;
  controller: GameController<typeof quaduloMachine, Game>;
  onNewGame: () => void;
}

const QUESTIONS = {
  newGame: { title: 'Start a new game?', confirmLabel: 'New game' },
  restart: { title: 'Go back to the start?', confirmLabel: 'Restart' },
};
type WayOut = keyof typeof QUESTIONS;

export function GameScreen({ game, snapshot, controller, onNewGame }: GameScreenProps): ReactElement {
  const { send, createGame, link, resumed } = controller;
  const { hint, refused } = snapshot.context;
  const { puzzle, attempt } = game;
  const position = positionOf(game);
  const { cleared } = position;
  const over = snapshot.matches('over');
  const guided = snapshot.matches({ playing: 'guided' });
  const remark = link?.kind === 'puzzle' ? link.remark : undefined;
  const showsGuide = guided && !remark && !hint;
  const [asking, setAsking] = useState<WayOut>();

  const results = useResults(quadulo, { except: attempt });
  const best = useMemo(() => results && highScore(results), [results]);
  const toPass = useMemo(() => results && highScoreBefore(results, attempt.id), [results, attempt.id]);
  const isRecord = results !== undefined && !attempt.helped && cleared > (toPass ?? 0);

  const leave: Record<WayOut, () => void> = {
    newGame: onNewGame,
    restart: () => send({ type: 'RESTART', attempt: createGame(puzzle).attempt }),
  };
  const askFirst = (way: WayOut): void => (over || cleared === 0 ? leave[way]() : setAsking(way));
  const revive = (from: number): void =>
    send({ type: 'REVIVE', cleared: from, attempt: continueAttempt(quadulo.game, quadulo.helpKeyOf(puzzle), attempt) });
  const viewGrid = (): void => send({ type: 'VIEW_GRID' });
  const actions: Actions = {
    undo: () => (over ? revive(cleared - 1) : send({ type: 'UNDO' })),
    hintOrReview: () => send({ type: over ? 'REVIEW' : 'HINT' }),
    restart: () => askFirst('restart'),
    newGame: () => askFirst('newGame'),
  };
  useKeys(KEYS, actions);

  return (
    <>
      <GameLayout
        status={<Status position={position} objection={refused?.objection} highScore={best} />}
        controls={
          <>
            {showsGuide ? (
              <Guide position={position} />
            ) : (
              <Caption required={requiredOf(position)}>
                <Note
                  game={game}
                  hint={hint}
                  remark={remark}
                  resumed={resumed}
                  isAhead={isRecord && toPass !== undefined}
                />
              </Caption>
            )}
            <Tools game={game} actions={actions} over={over} aside={showsGuide ? asideOf(game, resumed) : undefined} />
          </>
        }
      >
        <Board
          position={position}
          lastMove={game.moves.at(-1)}
          hintCell={hint?.cell}
          refused={refused}
          guided={guided}
          onPick={(cell) => send({ type: 'PICK', cell })}
        />
      </GameLayout>
      {asking && (
        <ConfirmDialog {...QUESTIONS[asking]} onConfirm={leave[asking]} onClose={() => setAsking(undefined)}>
          You have cleared {plural(cleared, 'block')}. {!attempt.helped && 'They count towards your high score. '}
          {asking === 'newGame' && 'You can go on with this game from home.'}
        </ConfirmDialog>
      )}
      {snapshot.matches({ over: 'summary' }) && (
        <Summary game={game} highScore={best} isRecord={isRecord} onViewGrid={viewGrid} onNewGame={leave.newGame} />
      )}
      {snapshot.matches({ over: 'reviewing' }) && <Review game={game} onRevive={revive} onClose={viewGrid} />}
    </>
  );
}

type Actions = Record<'undo' | 'hintOrReview' | 'restart' | 'newGame', () => void>;

interface ToolsProps {
  /** Without a game, as in the prerendered page, every tool is disabled. */
  game?: Game;
  actions?: Actions;
  over?: boolean;
  aside?: string;
}

/** What the caption would say if the guide had not taken its place. */
function asideOf({ beat }: Game, resumed?: boolean): string {
  return `${resumed ? 'Resumed. ' : ''}${beat === undefined ? '' : `${beat} to beat. `}`;
}

function describeHelp({ attempt }: Game, over?: boolean): string {
  if (attempt.helped) return 'With help, a game sets no high score.';
  return over ? 'Undo and Review count as help for another go.' : 'Undo and Hint count as help: no high score.';
}

/** The same five buttons in every state, so that none loses the focus when the game ends or begins. */
export function Tools({ game, actions, over, aside }: ToolsProps): ReactElement {
  const help = over
    ? { name: 'Review', icon: EYE, 'data-action': 'review' }
    : { name: 'Hint', icon: HINT, 'data-action': 'hint' };
  const unplayed = game?.moves.length === 0;
  return (
    <>
      <ControlRow disabled={!game}>
        <Tool name="Undo" icon={UNDO} unavailable={unplayed} repeats onClick={actions?.undo} />
        <Tool {...help} className="basis-12" onClick={actions?.hintOrReview} />
        <Tool name="Restart" icon={RESTART} unavailable={unplayed} onClick={actions?.restart} />
        <Tool name="New game" icon={PLUS} primary={over} onClick={actions?.newGame} />
        <ShareButton
          look="tool"
          text={game ? shareText(game) : ''}
          path={quadulo.path}
          query={game ? formatLink(game.puzzle, (!game.attempt.helped && game.moves.length) || undefined) : ''}
        />
      </ControlRow>
      <HelpNote>
        {aside && <b className="text-accent">{aside}</b>}
        {aside ? 'Undo and Hint count as help.' : game && describeHelp(game, over)}
      </HelpNote>
    </>
  );
}
