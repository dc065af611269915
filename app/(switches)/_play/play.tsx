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
  EARLY_CONTROLS,
  EARLY_STATUS,
  HOME_PLACEHOLDER,
  IdleControls,
  IdleOrGame,
  IdleStatus,
  WAYS_IN,
} from './frame';
import { announce, gameBoard, GameControls, GameStatus } from './game-screen';
import { FIRST_LEVEL, welcomeBoard } from './hand-over';
import { type Switches, useSwitches, useVisitor } from './use-switches';

export function Play(): ReactElement {
  const table = useSwitches();
  const { snapshot, link, newGame } = table;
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
      menu={(close) => game && state === 'playing' && <GameMenu {...table} puzzle={game.puzzle} onClose={close} />}
    >
      {visitor !== 'back' || hasFailed ? (
        <Table table={table} welcomes={visitor === 'new'} />
      ) : Home ? (
        <Home onNewGame={newGame} placeholder={HOME_PLACEHOLDER} waysIn={WAYS_IN} />
      ) : (
        HOME_PLACEHOLDER
      )}
      <Announcer text={game ? announce(game, snapshot) : ''} />
    </Shell>
  );
}

/** The screen with the board on it: a game, a newcomer's home, or a link that cannot be played. */
function Table({ table, welcomes }: { table: Switches; welcomes: boolean }): ReactElement {
  const { snapshot, link, newGame } = table;
  const game = link && snapshot.context.game;
  const begin = (cell: number): void => {
    table.play(FIRST_LEVEL);
    table.send({ type: 'PRESS', cell });
  };
  const idleBoard = (): BoardData => (welcomes ? welcomeBoard(begin) : { board: DARK_BOARD, mode: 'idle' });

  return (
    <>
      {!link && <div className="hidden in-data-[home=back]:contents">{HOME_PLACEHOLDER}</div>}
      <div className={`contents ${link ? '' : 'in-data-[home=back]:hidden'}`}>
        <GameLayout
          spread
          status={
            <IdleOrGame
              idle={!game && <IdleStatus beckons={link && welcomes} />}
              game={game ? <GameStatus game={game} table={table} /> : !link && EARLY_STATUS}
            />
          }
          controls={
            <IdleOrGame
              idle={!game && <IdleControls primary={link && !welcomes} onNewGame={link && newGame} />}
              game={game ? <GameControls game={game} table={table} /> : !link && EARLY_CONTROLS}
            />
          }
        >
          {!link && (
            <div className="contents in-data-drawn:hidden in-data-home:hidden">
              <StillBoard board={DARK_BOARD} />
            </div>
          )}
          {/* One board from the first paint to the win, so that a finger or the focus on it is never dropped. */}
          <LiveBoard data={game ? gameBoard(game, table) : link && idleBoard()} adopt={() => window.firstPaint?.view} />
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
