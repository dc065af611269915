'use client';

import type { ReactElement } from 'react';
import { BoardView } from '@/app/(switches)/_board/board';
import { LinkProblem } from '@/components/alert';
import { ButtonLink } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { Shell } from '@/components/shell/shell';
import { useFocusAfterChange } from '@/components/use-focus-after-change';
import { useKeys } from '@/components/use-keys';
import { randomText } from '@/lib/platform/attempts';
import { createRandom } from '@/lib/shared/random';
import { PAGES } from '@/lib/shared/routes';
import { formatBoardQuery } from '@/lib/switches/board-link';
import { classicPuzzle } from '@/lib/switches/puzzle';
import { announce } from './announce';
import { GameMenu } from './game-menu';
import { GameScreen } from './game-screen';
import { freshGame } from './games';
import { DARK_BOARD, IdleControls, IdleStatus } from './idle';
import { Placeholder } from './placeholder';
import { Rules } from './rules';
import { useSwitches } from './use-switches';

export function Play(): ReactElement {
  const { snapshot, send, link } = useSwitches();
  const { game } = snapshot.context;
  const state = link && (['idle', 'playing', 'won'] as const).find((name) => snapshot.matches(name));
  const newGame = (): void => send({ type: 'START', game: freshGame(classicPuzzle(createRandom(randomText()))) });
  useKeys({ n: state === 'idle' || state === 'won' ? newGame : undefined });
  useFocusAfterChange(state, state === 'playing' ? '[data-cell]' : 'main [data-primary]');

  return (
    <Shell
      state={state}
      activity={state === 'playing' || state === 'idle' ? state : 'between'}
      rules={<Rules />}
      menu={(close) => game && state === 'playing' && <GameMenu game={game} send={send} onClose={close} />}
    >
      {!link && <Placeholder />}
      {link && game && (
        <GameScreen
          game={game}
          snapshot={snapshot}
          send={send}
          remark={link.kind === 'puzzle' ? link.remark : undefined}
          onNewGame={newGame}
        />
      )}
      {link && !game && (
        <GameLayout status={<IdleStatus />} controls={<IdleControls onNewGame={newGame} />}>
          <BoardView board={DARK_BOARD} mode="idle" onPress={newGame} />
          {link.kind === 'refused' && (
            <LinkProblem problem={link.error}>
              {link.impossible && (
                <ButtonLink to={`${PAGES.editor}?${formatBoardQuery(link.impossible)}`}>
                  See why in the editor
                </ButtonLink>
              )}
            </LinkProblem>
          )}
        </GameLayout>
      )}
      <Announcer text={game ? announce(game, snapshot) : ''} />
    </Shell>
  );
}
