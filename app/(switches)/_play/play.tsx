'use client';

import type { ReactElement } from 'react';
import { KEYS, LiveBoard } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import type { BoardData } from '@/app/(switches)/_board/view';
import { useHome } from '@/app/(switches)/_home/use-home';
import { LinkProblem } from '@/components/alert';
import { ButtonLink } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange, useKeys } from '@/components/hooks';
import { useTranslator } from '@/components/language';
import { Shell } from '@/components/shell/shell';
import { PAGES } from '@/lib/shared/routes';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { PLAIN } from '@/lib/switches/rules';
import { GameMenu, Rules } from './dialogs';
import {
  DARK_BOARD,
  FirstPaintStatus,
  HOME_PLACEHOLDER,
  IdleControls,
  IdleOrGame,
  IdleStatus,
  PlayingControls,
} from './frame';
import { announce, gameBoard, GameControls } from './game-screen';
import { FIRST_LEVEL, newcomerBoard } from './hand-over';
import { GameStatus } from './status';
import { type SwitchesController, useSwitches, useVisitor } from './use-switches';

/** The front page: a game of Switches, or home when there is no game to show. */
export function Play(): ReactElement {
  const t = useTranslator();
  const controller = useSwitches();
  const { snapshot, link, newGame } = controller;
  const game = link && snapshot.context.game;
  // The machine starts out idle. Until the address has been read, that says nothing about what the page will show.
  const state = link && (['idle', 'playing', 'won'] as const).find((name) => snapshot.matches(name));
  const visitor = useVisitor(state === 'idle' && link?.kind !== 'refused');
  const { Home, hasFailed } = useHome(visitor === 'returning');
  useKeys(KEYS, { newGame: state === 'idle' || state === 'won' ? newGame : undefined });
  useFocusAfterChange(state, state === 'playing' ? '[data-cell]' : 'main [data-primary]');

  // If home cannot be loaded, the board screen stands in for it, so that the player can still start a game.
  const showsHome = visitor === 'returning' && !hasFailed;
  const home = Home ? (
    <Home onNewGame={newGame} onShowWin={controller.showEnding} placeholder={HOME_PLACEHOLDER} />
  ) : (
    HOME_PLACEHOLDER
  );

  return (
    <Shell
      state={state}
      board={game && formatBoardQuery(game.puzzle.start)}
      activity={state === 'won' ? 'between' : (state ?? 'idle')}
      rules={<Rules shape={game?.puzzle.start ?? PLAIN} />}
      menu={(close) => game && state === 'playing' && <GameMenu {...controller} puzzle={game.puzzle} onClose={close} />}
    >
      {showsHome ? home : <BoardScreen controller={controller} isNewcomer={visitor === 'new'} />}
      <Announcer text={game ? t(announce(game, snapshot)) : ''} />
    </Shell>
  );
}

/**
 * The screen with the board on it: a game, a newcomer's home, or a link that cannot be played.
 *
 * It is also what is prerendered, when nothing is known yet. It then holds every screen that the first frame might
 * need, and the styles choose between them by the attributes that `first-paint.ts` sets on `<main>`.
 */
function BoardScreen({
  controller,
  isNewcomer,
}: {
  controller: SwitchesController;
  isNewcomer: boolean;
}): ReactElement {
  const t = useTranslator();
  const { snapshot, link, newGame } = controller;
  const isPrerendered = link === undefined;
  const game = isPrerendered ? undefined : snapshot.context.game;

  function startFirstLevel(cell: number): void {
    controller.switchTo(FIRST_LEVEL);
    controller.send({ type: 'PRESS', cell });
  }

  function boardData(): BoardData | undefined {
    if (isPrerendered) return undefined;
    if (game) return gameBoard(game, controller);
    return isNewcomer ? newcomerBoard(startFirstLevel) : { board: DARK_BOARD, mode: 'idle' };
  }

  const idleStatus = <IdleStatus hasDot={isPrerendered ? undefined : isNewcomer} />;
  const idleControls = isPrerendered ? <IdleControls /> : <IdleControls primary={!isNewcomer} onNewGame={newGame} />;

  return (
    <>
      {isPrerendered && <div className="hidden in-data-[home=returning]:contents">{HOME_PLACEHOLDER}</div>}
      <div className={`contents ${isPrerendered ? 'in-data-[home=returning]:hidden' : ''}`}>
        <GameLayout
          spread
          status={
            <IdleOrGame
              idle={!game && idleStatus}
              game={game ? <GameStatus game={game} controller={controller} /> : isPrerendered && <FirstPaintStatus />}
            />
          }
          controls={
            <IdleOrGame
              idle={!game && idleControls}
              game={game ? <GameControls game={game} controller={controller} /> : isPrerendered && <PlayingControls />}
            />
          }
        >
          {isPrerendered && (
            <div className="contents in-data-drawn:hidden in-data-home:hidden">
              <StillBoard board={DARK_BOARD} />
            </div>
          )}
          {/* The board keeps its elements from first paint to the win, so it never loses a finger or the focus. */}
          <LiveBoard data={boardData()} adopt={() => window.firstPaint?.view} />
          {!game && link?.kind === 'refused' && (
            <LinkProblem problem={link.error}>
              {link.forEditor && (
                <ButtonLink to={`${PAGES.editor}?${formatBoardQuery(link.forEditor.board)}`}>
                  {link.forEditor.isSolvable ? t('Solve it in the editor') : t('See why in the editor')}
                </ButtonLink>
              )}
            </LinkProblem>
          )}
        </GameLayout>
      </div>
    </>
  );
}
