'use client';

import { useMachine } from '@xstate/react';
import type { ReactElement } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange } from '@/components/hooks';
import { Shell } from '@/components/shell/shell';
import { useGame } from '@/components/use-game';
import { randomText } from '@/lib/platform/attempts';
import { unfinishedGames } from '@/lib/platform/game-store';
import { quadulo } from '@/lib/quadulo/definition';
import { bannerFor, describeLasting, describeTurn } from '@/lib/quadulo/describe';
import { openingOf, positionOf } from '@/lib/quadulo/game';
import { CELLS, drawStart, SIZE, type Start } from '@/lib/quadulo/rules';
import { describePlace } from '@/lib/shared/grid';
import { createRandom } from '@/lib/shared/random';
import { quaduloMachine } from '@/machines/quadulo';
import { StillBoard } from './board';
import { GameScreen, type Snapshot, Tools } from './game-screen';
import { Rules } from './rules';
import { playSignal } from './sounds';
import { Caption, Status } from './status';

const deal = (): Start => drawStart(createRandom(randomText()));

export function Play(): ReactElement {
  const [snapshot, , actor] = useMachine(quaduloMachine);
  const table = useGame(actor, quadulo, { deal, onSignal: playSignal });
  const { link } = table;
  const newGame = (): void => table.play(deal());
  const { game, refused } = snapshot.context;
  const state = (['playing', 'over'] as const).find((name) => snapshot.matches(name));
  const problem = link?.kind === 'refused' ? link.error : undefined;
  useFocusAfterChange(problem, '[data-cell]');

  return (
    <Shell game={quadulo} state={state} activity={state === 'playing' ? 'playing' : 'between'} rules={<Rules />}>
      {game ? (
        <GameScreen game={game} snapshot={snapshot} table={table} onNewGame={newGame} />
      ) : (
        <Placeholder problem={problem} onResume={table.dropLink} onNewGame={newGame} />
      )}
      <Announcer text={announce(snapshot)} turn={refused?.count} />
    </Shell>
  );
}

function announce({ context: { game, hint, refused } }: Snapshot): string {
  if (!game) return '';
  if (refused) return bannerFor(positionOf(game), refused.objection);
  if (hint) return `Hint: ${describePlace(SIZE, hint.cell)}. It lasts ${describeLasting(hint)}.`;
  return describeTurn(positionOf(game));
}

const EMPTY = openingOf(CELLS.map(() => 0));

interface PlaceholderProps {
  /** Why the link cannot be played. */
  problem?: string;
  onResume: () => void;
  onNewGame: () => void;
}

/** The game's screen with no game on it, at the same size. */
function Placeholder({ problem, onResume, onNewGame }: PlaceholderProps): ReactElement {
  const canResume = problem !== undefined && unfinishedGames(quadulo).length > 0;
  return (
    <GameLayout
      status={<Status />}
      controls={
        <>
          <Caption />
          <Tools />
        </>
      }
    >
      <StillBoard position={EMPTY} />
      {problem && (
        <LinkProblem problem={problem}>
          {canResume && (
            <Button className="px-3" primary onClick={onResume}>
              Resume
            </Button>
          )}
          <Button className="px-3" primary={!canResume} onClick={onNewGame}>
            New game
          </Button>
        </LinkProblem>
      )}
    </GameLayout>
  );
}
