'use client';

import { useMachine } from '@xstate/react';
import { type ReactElement, useMemo } from 'react';
import { LiveBoard } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { RulePicture } from '@/app/(switches)/_board/rule-picture';
import { playLadderSignal } from '@/app/(switches)/_board/sounds';
import type { BoardData } from '@/app/(switches)/_board/view';
import { Caption, DARK_BOARD, Status, Title } from '@/app/(switches)/_play/frame';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout, HelpNote, Readout, Readouts } from '@/components/game-layout';
import { useFocusAfterChange, useResults } from '@/components/hooks';
import { HEART, Icon } from '@/components/icons';
import { KeyList } from '@/components/key-list';
import { ShareButton } from '@/components/share-button';
import { Shell } from '@/components/shell/shell';
import { startEvent, useGame } from '@/components/use-game';
import { randomText } from '@/lib/platform/attempts';
import { GRID_KEYS } from '@/lib/platform/grid';
import { lineageIdOf } from '@/lib/shared/definition';
import { describePosition } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { isPractice } from '@/lib/shared/practice';
import { describeChallenge, plural } from '@/lib/shared/words';
import { describeRule } from '@/lib/switches/describe';
import { bestClimb, ladder, type LadderResult } from '@/lib/switches/ladder/definition';
import { type Climb, isOver, ladderPar, LIVES, rightPresses } from '@/lib/switches/ladder/game';
import { affectedCells, PLAIN } from '@/lib/switches/rules';
import { ladderMachine } from '@/machines/ladder';

export function Ladder(): ReactElement {
  const [snapshot, , actor] = useMachine(ladderMachine);
  const controller = useGame(actor, ladder, {
    loadEvent: startEvent,
    newPuzzle: randomText,
    onSignal: playLadderSignal,
  });
  const { link, send, switchTo } = controller;
  const { game } = snapshot.context;
  const state = (['playing', 'over'] as const).find((name) => snapshot.matches(name));
  useFocusAfterChange(state ?? link?.kind, state === 'over' ? 'main [data-primary]' : '[data-cell]');

  const results = useResults(ladder, { except: game?.attempt });
  const isFirst = !game || !isPractice(game.attempt, ladder.formatLink(game.puzzle), results ?? []);
  const best = useMemo(() => results && bestClimb(results), [results]);
  const isRecord = game && results && isFirst && beatsOtherLadders(game, results);
  const remark = link?.kind === 'puzzle' ? link.remark : undefined;
  const newLadder = (): void => switchTo(randomText());

  const controls = (
    <>
      <Caption>
        {remark && (
          <p role="alert" className="text-danger">
            {remark}
          </p>
        )}
        {game && !remark && <p className="font-medium text-ink">{describeTurn(game, controller.resumed)}</p>}
      </Caption>
      <div className="flex h-14 items-center justify-center gap-1.5 roomy:gap-2">
        {game && isOver(game) ? (
          <Ending game={game} isFirst={isFirst} onNew={newLadder} onRetry={() => switchTo(game.puzzle)} />
        ) : (
          <Lives count={game?.position.lives ?? LIVES} />
        )}
      </div>
      <HelpNote>
        {isFirst
          ? 'Only your first try at a ladder sets a best.'
          : 'You have tried this ladder before: it sets no best.'}
      </HelpNote>
    </>
  );

  return (
    <Shell game={ladder} state={state} activity={state === 'playing' ? 'playing' : 'between'} rules={<Rules />}>
      <GameLayout spread status={<Scoreboard game={game} best={best} isRecord={isRecord} />} controls={controls}>
        {game ? (
          <LiveBoard data={boardData(game, (cell) => send({ type: 'PRESS', cell }))} />
        ) : (
          <StillBoard board={DARK_BOARD} />
        )}
        {game?.position.last && game.position.last !== 'nearer' && (
          <span key={game.moves.length} className="flash" data-outcome={game.position.last} />
        )}
        {link?.kind === 'refused' && (
          <LinkProblem problem={link.error}>
            <Button primary onClick={controller.ignoreLink}>
              Play a ladder
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
      <Announcer text={game ? announce(game) : ''} turn={game?.moves.length} />
    </Shell>
  );
}

/** A player's very first ladder has no best to beat, so it is not announced as a new one. */
function beatsOtherLadders({ attempt, position }: Climb, results: readonly LadderResult[]): boolean {
  const otherBest = bestClimb(results.filter((result) => lineageIdOf(result) !== lineageIdOf(attempt)));
  return otherBest !== undefined && position.cleared > otherBest;
}

function boardData(game: Climb, onPress: (cell: number) => void): BoardData {
  const { position, moves } = game;
  return {
    board: position.board,
    outlined: position.last === 'missed' ? moves.slice(-1) : undefined,
    ...(isOver(game) ? { dots: rightPresses(position) } : { affectedCells, onPress }),
  };
}

function describeTurn(game: Climb, resumed?: boolean): string {
  const { position, beat } = game;
  const { last, left, cleared } = position;
  const toGo = `${plural(left, 'press', 'presses')} to go.`;
  if (isOver(game)) {
    const challenge = beat === undefined ? '' : `${describeChallenge(beat, cleared - beat)} `;
    return `${challenge}Any press with a dot was right.`;
  }
  if (resumed) return `Resumed where you left off. ${toGo}`;
  if (last === 'missed') return `That press was no nearer, so it was taken back. ${toGo}`;
  if (last === 'cleared') return `Cleared! ${toGo}`;
  if (last === 'nearer') return toGo;
  const challenge = beat === undefined ? '' : `A friend cleared ${beat}. `;
  return `${challenge}Light them all in one press. A wrong press costs a life.`;
}

function announce(game: Climb): string {
  const { position } = game;
  if (!isOver(game))
    return `Board ${position.cleared + 1}. ${describeTurn(game)} ${plural(position.lives, 'life', 'lives')}.`;
  const right = rightPresses(position).map((cell) => describePosition(PLAIN, cell));
  return `Game over, with ${plural(position.cleared, 'board')} cleared. Right were: ${right.join('; ')}.`;
}

function Scoreboard({ game, best, isRecord }: { game?: Climb; best?: number; isRecord?: boolean }): ReactElement {
  const position = game?.position;
  const boardNumber = (position?.cleared ?? 0) + 1;
  const name = game && isOver(game) ? 'Game over' : 'Every press must count';
  const title = game && isOver(game) ? `${plural(boardNumber - 1, 'board')} cleared` : `Board ${boardNumber}`;
  return (
    <Status name={isRecord ? 'A new best!' : name} title={<Title as="h2">{title}</Title>}>
      <Readouts tight>
        <Readout label="Cleared" hook="cleared" value={position?.cleared} />
        <Readout label="Lives" hook="lives" value={position?.lives} />
        <Readout label="Par" hook="par" value={game && ladderPar(boardNumber)} />
        {game?.beat !== undefined && <Readout label="To beat" value={game.beat} />}
        <Readout label="Best" value={best} />
      </Readouts>
    </Status>
  );
}

function Lives({ count }: { count: number }): ReactElement[] {
  return range(LIVES).map((life) => (
    <Icon
      key={life}
      path={HEART}
      className={`size-9 ${life < count ? 'fill-current text-danger' : 'text-muted opacity-60'}`}
    />
  ));
}

type EndingProps = { game: Climb; isFirst: boolean; onNew: () => void; onRetry: () => void };

function Ending({ game: { puzzle, position }, isFirst, onNew, onRetry }: EndingProps): ReactElement {
  const text = `Switches · Ladder\n${plural(position.cleared, 'board')} cleared${isFirst ? '' : ', on another try'}`;
  return (
    <>
      <Button primary className="h-full flex-1 px-2 text-lg" onClick={onNew}>
        New ladder
      </Button>
      <Button className="h-full px-2.5 text-sm" onClick={onRetry}>
        Try again
      </Button>
      <ShareButton
        look="tool"
        className="w-14 flex-none"
        text={text}
        path={ladder.path}
        query={ladder.formatLink(puzzle, isFirst ? position.cleared : undefined)}
      />
    </>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <RulePicture shape={PLAIN} size="size-24" />
      <p>
        <b>Turn every light on.</b> {describeRule(PLAIN)}
      </p>
      <p>
        Every press must bring the goal one press nearer. Any other is taken back, and costs one of your three lives.
        Tapping the same light twice costs nothing more.
      </p>
      <p>
        The boards get harder as you climb. There is no clock, hint or undo. Your score is the boards that you clear.
      </p>
      <KeyList bindings={GRID_KEYS} />
    </>
  );
}
