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
import { Shell } from '@/components/shell/shell';
import { PAGES } from '@/lib/shared/routes';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { PLAIN } from '@/lib/switches/rules';
import { GameMenu, Rules } from './dialogs';
import {
  DARK_BOARD,
  FIRST_PAINT_CONTROLS,
  FIRST_PAINT_STATUS,
  HOME_PLACEHOLDER,
  IdleControls,
  IdleOrGame,
  IdleStatus,
  START_LINKS,
} from './frame';
import { announce, gameBoard, GameControls, GameStatus } from './game-screen';
import { FIRST_LEVEL, welcomeBoard } from './hand-over';
import { type SwitchesController, useSwitches, useVisitor } from './use-switches';

export function Play(): ReactElement {
  const controller = useSwitches();
  const { snapshot, link, newGame } = controller;
  const game = link && snapshot.context.game;
  const state = link && (['idle', 'playing', 'won'] as const).find((name) => snapshot.matches(name));
  const visitor = useVisitor(state === 'idle' && link?.kind !== 'refused');
  const { Home, hasFailed } = useHome(visitor === 'back');
  useKeys(KEYS, { 'New game': state === 'idle' || state === 'won' ? newGame : undefined });
  useFocusAfterChange(state, state === 'playing' ? '[data-cell]' : 'main [data-primary]');

  return (
    <Shell
      state={state}
      activity={state === 'won' ? 'between' : (state ?? 'idle')}
      rules={<Rules shape={game?.puzzle.start ?? PLAIN} />}
      menu={(close) => game && state === 'playing' && <GameMenu {...controller} puzzle={game.puzzle} onClose={close} />}
    >
      {visitor !== 'back' || hasFailed ? (
        <BoardScreen controller={controller} isNewcomer={visitor === 'new'} />
      ) : Home ? (
        <Home onNewGame={newGame} placeholder={HOME_PLACEHOLDER} startLinks={START_LINKS} />
      ) : (
        HOME_PLACEHOLDER
      )}
      <Announcer text={game ? announce(game, snapshot) : ''} />
    </Shell>
  );
}

/** The screen with the board on it: a game, a newcomer's home, or a link that cannot be played. */
function BoardScreen({
  controller,
  isNewcomer,
}: {
  controller: SwitchesController;
  isNewcomer: boolean;
}): ReactElement {
  const { snapshot, link, newGame } = controller;
  const game = link && snapshot.context.game;
  const begin = (cell: number): void => {
    controller.switchTo(FIRST_LEVEL);
    controller.send({ type: 'PRESS', cell });
  };
  const idleBoard = (): BoardData => (isNewcomer ? welcomeBoard(begin) : { board: DARK_BOARD, mode: 'idle' });

  return (
    <>
      {!link && <div className="hidden in-data-[home=back]:contents">{HOME_PLACEHOLDER}</div>}
      <div className={`contents ${link ? '' : 'in-data-[home=back]:hidden'}`}>
        <GameLayout
          spread
          status={
            <IdleOrGame
              idle={!game && <IdleStatus hasDot={link && isNewcomer} />}
              game={game ? <GameStatus game={game} controller={controller} /> : !link && FIRST_PAINT_STATUS}
            />
          }
          controls={
            <IdleOrGame
              idle={!game && <IdleControls primary={link && !isNewcomer} onNewGame={link && newGame} />}
              game={game ? <GameControls game={game} controller={controller} /> : !link && FIRST_PAINT_CONTROLS}
            />
          }
        >
          {!link && (
            <div className="contents in-data-drawn:hidden in-data-home:hidden">
              <StillBoard board={DARK_BOARD} />
            </div>
          )}
          {/* One board from the first paint to the win, so that a finger or the focus on it is never dropped. */}
          <LiveBoard
            data={game ? gameBoard(game, controller) : link && idleBoard()}
            adopt={() => window.firstPaint?.view}
          />
          {!game && link?.kind === 'refused' && (
            <LinkProblem problem={link.error}>
              {link.forEditor && (
                <ButtonLink to={`${PAGES.editor}?${formatBoardQuery(link.forEditor.board)}`}>
                  {link.forEditor.isSolvable ? 'Solve it in the editor' : 'See why in the editor'}
                </ButtonLink>
              )}
            </LinkProblem>
          )}
        </GameLayout>
      </div>
    </>
  );
}
