'use client';

import type { ReactElement } from 'react';
import { KEYS, LiveBoard } from '@/app/(switches)/_board/board';
import { StillBoard } from '@/app/(switches)/_board/pictures';
import { LinkProblem } from '@/components/alert';
import { Button, ButtonLink, Link } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange } from '@/components/hooks';
import { EYE } from '@/components/icons';
import { KeyList, useKeys } from '@/components/keys';
import { ShareButton } from '@/components/share-button';
import { Shell } from '@/components/shell/shell';
import { PAGES } from '@/lib/shared/routes';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { challengeText } from '@/lib/switches/describe';
import { formatLink } from '@/lib/switches/link';
import type { Puzzle } from '@/lib/switches/puzzle';
import { parOf } from '@/lib/switches/solver';
import { DARK_BOARD, EARLY_CONTROLS, EARLY_STATUS, IDLE_STATUS, IdleControls, IdleOrGame } from './frame';
import { announce, gameBoard, GameControls, GameStatus } from './game-screen';
import { HomeList } from './home-list';
import { type Switches, useSwitches } from './use-switches';

export function Play(): ReactElement {
  const table = useSwitches();
  const { snapshot, link, newGame } = table;
  const game = link && snapshot.context.game;
  const state = link && (['idle', 'playing', 'won'] as const).find((name) => snapshot.matches(name));
  useKeys(KEYS, { 'New game': state === 'idle' || state === 'won' ? newGame : undefined });
  useFocusAfterChange(state, state === 'playing' ? '[data-cell]' : 'main [data-primary]');

  return (
    <Shell
      state={state}
      activity={state === 'playing' || state === 'idle' ? state : 'between'}
      rules={<Rules />}
      menu={(close) => game && state === 'playing' && <GameMenu {...table} puzzle={game.puzzle} onClose={close} />}
    >
      <GameLayout
        status={
          <IdleOrGame
            idle={!game && IDLE_STATUS}
            game={game ? <GameStatus game={game} table={table} /> : !link && EARLY_STATUS}
          />
        }
        controls={
          <IdleOrGame
            idle={!game && <IdleControls onNewGame={link && newGame} />}
            game={game ? <GameControls game={game} table={table} /> : !link && EARLY_CONTROLS}
          />
        }
      >
        {!link && (
          <div className="contents in-data-drawn:hidden">
            <StillBoard board={DARK_BOARD} />
          </div>
        )}
        {/* One board from the first paint to the win, so that a finger or the focus on it is never dropped. */}
        <LiveBoard
          data={game ? gameBoard(game, table) : link && { board: DARK_BOARD, mode: 'idle' }}
          adopt={() => window.firstPaint?.view}
        />
        {!game && link?.kind === 'none' && <HomeList />}
        {!game && link?.kind === 'refused' && (
          <LinkProblem problem={link.error}>
            {link.impossible && (
              <ButtonLink to={`${PAGES.editor}?${formatBoardQuery(link.impossible)}`}>See why in the editor</ButtonLink>
            )}
          </LinkProblem>
        )}
      </GameLayout>
      <Announcer text={game ? announce(game, snapshot) : ''} />
    </Shell>
  );
}

/** What the menu adds in mid-game. */
function GameMenu({ puzzle, send, onClose }: Switches & { puzzle: Puzzle; onClose: () => void }): ReactElement {
  const showSolution = (): void => {
    onClose();
    send({ type: 'SHOW_SOLUTION' });
  };
  return (
    <div className="flex gap-2 text-sm">
      <Button icon={EYE} className="flex-auto" onClick={showSolution}>
        Show solution
      </Button>
      <ShareButton text={challengeText(puzzle, parOf(puzzle.start) ?? 0)} path="/" query={formatLink(puzzle)} />
    </div>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <p>A press flips a light and its four neighbours. Turn them all on.</p>
      <p>
        <b>Par</b> is the fewest presses possible. Par earns three stars, and up to four more earns two. Hints are free,
        but a helped win sets no record.
      </p>
      <p>
        Stuck?{' '}
        <Link to={PAGES.learn} className="text-link">
          Four short lessons
        </Link>{' '}
        teach you to solve any board.
      </p>
      <KeyList keys={KEYS} />
    </>
  );
}
