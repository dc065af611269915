'use client';

import { useMachine } from '@xstate/react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { LiveBoard } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { RulePicture } from '@/app/(switches)/_board/rule-picture';
import { playLadderSignal } from '@/app/(switches)/_board/sounds';
import type { BoardData } from '@/app/(switches)/_board/view';
import { Controls, DARK_BOARD, Status, Title } from '@/app/(switches)/_play/frame';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout, Readout, Readouts } from '@/components/game-layout';
import { useFocusAfterChange, useResults } from '@/components/hooks';
import { HEART, Icon, RESTART } from '@/components/icons';
import { KeyList } from '@/components/key-list';
import { useTranslator } from '@/components/language';
import { ShareButton } from '@/components/share-button';
import { Shell } from '@/components/shell/shell';
import { occasionOfGame, Tip, useTip } from '@/components/tips';
import { startEvent, useGame } from '@/components/use-game';
import { randomText } from '@/lib/platform/attempts';
import { GRID_KEYS } from '@/lib/platform/grid';
import { lineageIdOf } from '@/lib/shared/definition';
import { describePosition } from '@/lib/shared/grid';
import { range } from '@/lib/shared/lists';
import { joinSentences, joinWithDots, joinWithSemicolons, type Message, msg, verbatim } from '@/lib/shared/messages';
import { isPractice } from '@/lib/shared/practice';
import { describeChallenge } from '@/lib/shared/words';
import { describeRule } from '@/lib/switches/describe';
import { bestClimb, ladder, type LadderResult } from '@/lib/switches/ladder/definition';
import { type Climb, isOver, ladderPar, LIVES, rightPresses } from '@/lib/switches/ladder/game';
import { affectedCells, PLAIN } from '@/lib/switches/rules';
import { ladderMachine } from '@/machines/ladder';

export function Ladder(): ReactElement {
  const t = useTranslator();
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

  const isExplained = useTip('ladder', game && occasionOfGame(game.attempt, game.moves));

  function tip(): string | undefined {
    if (!isFirst) return t('You tried this ladder before. It gives no best score.');
    return isExplained && game ? t('Only your first try can be your best score.') : undefined;
  }

  const words = (
    <>
      {remark && (
        <p role="alert" className="text-danger">
          {t(remark)}
        </p>
      )}
      {game && !remark && (
        <p className="font-medium text-balance text-ink">
          {t(
            joinSentences([
              describeTurn(game, controller.resumed),
              isExplained && game.moves.length === 0 && msg('A wrong press costs a life.'),
            ]),
          )}
        </p>
      )}
      <Tip>{tip()}</Tip>
    </>
  );
  const controls =
    game && isOver(game) ? (
      <Ending game={game} isFirst={isFirst} onNew={newLadder} onRetry={() => switchTo(game.puzzle)}>
        {words}
      </Ending>
    ) : (
      <Controls main={<Lives count={game?.position.lives ?? LIVES} />}>{words}</Controls>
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
              {t('Play a ladder')}
            </Button>
          </LinkProblem>
        )}
      </GameLayout>
      <Announcer text={game ? t(announce(game)) : ''} turn={game?.moves.length} />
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

function describeTurn(game: Climb, resumed?: boolean): Message {
  const { position, beat } = game;
  const { last, left, cleared } = position;
  const toGo = msg('Turn every light on in {left, plural, one {# press} other {# presses}}.', { left });
  if (isOver(game)) {
    const challenge = beat !== undefined && describeChallenge(beat, cleared - beat);
    return joinSentences([challenge, msg('The dots show the right presses.')]);
  }
  if (resumed) return joinSentences([msg('Resumed your game.'), toGo]);
  if (last === 'missed') return joinSentences([msg('That press was wrong, so you lost a life.'), toGo]);
  // Translators: The player has won one board of the ladder.
  if (last === 'cleared') return joinSentences([msg('You cleared it!'), toGo]);
  if (last === 'nearer')
    return msg('Good! You need {left, plural, one {# more press} other {# more presses}}.', { left });
  if (beat === undefined) return toGo;
  return joinSentences([msg('Your friend cleared {beat, plural, one {# board} other {# boards}}.', { beat }), toGo]);
}

function announce(game: Climb): Message {
  const { position } = game;
  const { cleared, lives } = position;
  if (!isOver(game)) {
    return joinSentences([
      msg('Board {number}.', { number: cleared + 1 }),
      describeTurn(game),
      msg('{lives, plural, one {# life} other {# lives}}.', { lives }),
    ]);
  }
  const positions = joinWithSemicolons(rightPresses(position).map((cell) => describePosition(PLAIN, cell)));
  return msg(
    'Game over, with {cleared, plural, one {# board} other {# boards}} cleared. The right presses were: {positions}.',
    { cleared, positions },
  );
}

const describeScore = (cleared: number): Message =>
  msg('{cleared, plural, one {# board} other {# boards}} cleared', { cleared });

function Scoreboard({ game, best, isRecord }: { game?: Climb; best?: number; isRecord?: boolean }): ReactElement {
  const t = useTranslator();
  const position = game?.position;
  const boardNumber = (position?.cleared ?? 0) + 1;
  const name = game && isOver(game) ? t('Game over') : '';
  const title = game && isOver(game) ? t(describeScore(boardNumber - 1)) : t('Board {number}', { number: boardNumber });
  return (
    <Status above={isRecord ? t('A new best!') : name} title={<Title as="h2">{title}</Title>}>
      <Readouts inline>
        {/* Translators: How many boards the player has won on this ladder. */}
        <Readout label={t('Cleared', { context: 'boards' })} hook="cleared" value={position?.cleared} />
        <Readout label={t('Par')} hook="par" value={game && ladderPar(boardNumber)} />
        {game?.beat !== undefined && <Readout label={t('To beat')} value={game.beat} />}
        {best !== undefined && <Readout label={t('Best')} value={best} />}
        <Readout label={t('Lives')} hook="lives" value={position?.lives} isHidden />
      </Readouts>
    </Status>
  );
}

function Lives({ count }: { count: number }): ReactElement {
  return (
    <div className="m-auto flex gap-2">
      {range(LIVES).map((life) => (
        <Icon
          key={life}
          path={HEART}
          className={`size-10 roomy:size-12 ${life < count ? 'fill-current text-danger' : 'text-muted opacity-60'}`}
        />
      ))}
    </div>
  );
}

type EndingProps = { game: Climb; isFirst: boolean; onNew: () => void; onRetry: () => void; children: ReactNode };

function Ending({ game: { puzzle, position }, isFirst, onNew, onRetry, children }: EndingProps): ReactElement {
  const t = useTranslator();
  const { cleared } = position;
  const score = isFirst
    ? describeScore(cleared)
    : msg('{cleared, plural, one {# board} other {# boards}} cleared, on another try', { cleared });
  const text = `${t(joinWithDots([verbatim('Switches'), ladder.name]))}\n${t(score)}`;
  const query = ladder.formatLink(puzzle, isFirst ? cleared : undefined);
  return (
    <Controls
      main={
        <Button primary onClick={onNew}>
          {t('New ladder')}
        </Button>
      }
      quiet={
        <>
          <Button quiet icon={RESTART} onClick={onRetry}>
            {t('Try again')}
          </Button>
          <ShareButton quiet text={text} path={ladder.path} query={query} />
        </>
      }
    >
      {children}
    </Controls>
  );
}

function Rules(): ReactElement {
  const t = useTranslator();
  return (
    <>
      <RulePicture shape={PLAIN} size="size-24" />
      <p>
        <b>{t('Turn every light on.')}</b> {t(describeRule(PLAIN))}
      </p>
      <p>
        {t(
          'You must win each board in the fewest presses. A wrong press is taken back, and costs one of your three lives. The same wrong press twice in a row costs only one life.',
        )}
      </p>
      <p>
        {t(
          'The boards get harder as you climb. Take as long as you like. Your score is how many boards you clear. Only your first try at a ladder can be your best score.',
        )}
      </p>
      <KeyList bindings={GRID_KEYS} />
    </>
  );
}
