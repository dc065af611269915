import { type ReactElement, useMemo, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { Tool } from '@/components/button';
import { ConfirmDialog } from '@/components/dialog';
import { ControlRow, GameLayout } from '@/components/game-layout';
import { useKeys, useResults } from '@/components/hooks';
import { EYE, HINT, PLUS, RESTART, UNDO } from '@/components/icons';
import { useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { occasionOfGame, TipUnderButtons, useTip } from '@/components/tips';
import type { GameController } from '@/components/use-game';
import { formatLink, highScore, highScoreBefore, quadulo } from '@/lib/quadulo/definition';
import { shareText } from '@/lib/quadulo/describe';
import { type Game, positionOf } from '@/lib/quadulo/game';
import { requiredOf } from '@/lib/quadulo/rules';
import { joinSentences, type Message, msg } from '@/lib/shared/messages';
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
  newGame: { title: msg('Start a new game?'), confirmLabel: msg('New game') },
  restart: { title: msg('Go back to the start?'), confirmLabel: msg('Restart') },
};
type LeaveAction = keyof typeof QUESTIONS;

export function GameScreen({ game, snapshot, controller, onNewGame }: GameScreenProps): ReactElement {
  const t = useTranslator();
  const { send, createGame, link, resumed } = controller;
  const { hint, refused } = snapshot.context;
  const { puzzle, attempt } = game;
  const position = positionOf(game);
  const { cleared } = position;
  const over = snapshot.matches('over');
  const guided = snapshot.matches({ playing: 'guided' });
  const remark = link?.kind === 'puzzle' ? link.remark : undefined;
  const showsGuide = guided && !remark && !hint;
  const [question, setQuestion] = useState<LeaveAction>();

  const results = useResults(quadulo, { except: attempt });
  const best = useMemo(() => results && highScore(results), [results]);
  const previousHighScore = useMemo(() => results && highScoreBefore(results, attempt.id), [results, attempt.id]);
  const isRecord = results !== undefined && !attempt.helped && cleared > (previousHighScore ?? 0);

  const leave: Record<LeaveAction, () => void> = {
    newGame: onNewGame,
    restart: () => send({ type: 'RESTART', attempt: createGame(puzzle).attempt }),
  };
  const confirmAndLeave = (action: LeaveAction): void =>
    over || cleared === 0 ? leave[action]() : setQuestion(action);
  const revive = (from: number): void => send({ type: 'REVIVE', cleared: from });
  const viewGrid = (): void => send({ type: 'VIEW_GRID' });
  const actions: Actions = {
    undo: () => (over ? revive(cleared - 1) : send({ type: 'UNDO' })),
    hintOrReview: () => send({ type: over ? 'REVIEW' : 'HINT' }),
    restart: () => confirmAndLeave('restart'),
    newGame: () => confirmAndLeave('newGame'),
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
                  isAboveHighScore={isRecord && previousHighScore !== undefined}
                />
              </Caption>
            )}
            <Tools
              game={game}
              actions={actions}
              over={over}
              hasHint={hint !== undefined}
              notice={showsGuide ? noticeOf(game, resumed) : undefined}
            />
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
      {question && (
        <ConfirmDialog
          title={t(QUESTIONS[question].title)}
          confirmLabel={t(QUESTIONS[question].confirmLabel)}
          onConfirm={leave[question]}
          onClose={() => setQuestion(undefined)}
        >
          {t(describeLeaving(game, question))}
        </ConfirmDialog>
      )}
      {snapshot.matches({ over: 'summary' }) && (
        <Summary game={game} highScore={best} isRecord={isRecord} onViewGrid={viewGrid} onNewGame={leave.newGame} />
      )}
      {snapshot.matches({ over: 'reviewing' }) && <Review game={game} onRevive={revive} onClose={viewGrid} />}
    </>
  );
}

function describeLeaving({ moves, attempt }: Game, action: LeaveAction): Message {
  return joinSentences([
    msg('You have cleared {count, plural, one {# block} other {# blocks}}.', { count: moves.length }),
    // Translators: “They” are the blocks that have been cleared, and “your best” is the best score.
    !attempt.helped && msg('They count for your best.'),
    action === 'newGame' && msg('You can go on with this game from home.'),
  ]);
}

type Actions = Record<'undo' | 'hintOrReview' | 'restart' | 'newGame', () => void>;

interface ToolsProps {
  /** Without a game, as in the prerendered page, every tool is disabled. */
  game?: Game;
  actions?: Actions;
  over?: boolean;
  hasHint?: boolean;
  /** Text to show instead of the tip about help. */
  notice?: Message;
}

/** The notes that the caption would show. While the guide takes its place, they go under the buttons instead. */
function noticeOf({ beat }: Game, resumed?: boolean): Message | undefined {
  if (!resumed && beat === undefined) return undefined;
  return joinSentences([
    resumed && msg('Resumed your game.'),
    beat !== undefined && msg('You have {score} to beat.', { score: beat }),
  ]);
}

/** The same five buttons are rendered in every state, so that none loses the focus when a game ends or begins. */
export function Tools({ game, actions, over, hasHint, notice }: ToolsProps): ReactElement {
  const t = useTranslator();
  const help = over
    ? { name: t('Review'), icon: EYE, 'data-action': 'review' }
    : { name: t('Hint'), icon: HINT, 'data-action': 'hint' };
  const unplayed = game?.moves.length === 0;
  const scoreToBeat = game && !game.attempt.helped && !unplayed ? game.moves.length : undefined;
  const explainsHelp = useTip('quadulo-help', game && occasionOfGame(game.attempt, game.moves));

  function tip(): string | undefined {
    if (hasHint) return t('You had help, so your best score stops here.');
    if (!game || !explainsHelp || game.attempt.helped) return undefined;
    return over ? t('Undo and Review count as help.') : t('Undo and Hint are help, and give no best score.');
  }

  return (
    <>
      <ControlRow disabled={!game}>
        <Tool
          name={t('Undo')}
          quiet={over}
          icon={UNDO}
          unavailable={unplayed}
          repeats
          className="basis-12"
          onClick={actions?.undo}
        />
        <Tool {...help} className="basis-12" onClick={actions?.hintOrReview} />
        <Tool quiet name={t('Restart')} icon={RESTART} unavailable={unplayed} onClick={actions?.restart} />
        <Tool quiet name={t('New game')} icon={PLUS} primary={over} onClick={actions?.newGame} />
        <ShareButton
          quiet
          look="tool"
          text={game ? t(shareText(game)) : ''}
          path={quadulo.path}
          query={game ? formatLink(game.puzzle, scoreToBeat) : ''}
        />
      </ControlRow>
      <TipUnderButtons>{notice ? <b className="text-accent">{t(notice)}</b> : tip()}</TipUnderButtons>
    </>
  );
}
