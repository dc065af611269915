'use client';

import { useMachine } from '@xstate/react';
import type { ReactElement } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange } from '@/components/hooks';
import { KeyList } from '@/components/keys';
import { Shell } from '@/components/shell/shell';
import { useGame } from '@/components/use-game';
import { randomText } from '@/lib/platform/attempts';
import { unfinishedGames } from '@/lib/platform/game-store';
import { quadulo } from '@/lib/quadulo/definition';
import { bannerFor, describeLasting, describeTurn } from '@/lib/quadulo/describe';
import { openingOf, positionOf } from '@/lib/quadulo/game';
import { CELLS, drawStart, pick, SIZE, type Start } from '@/lib/quadulo/rules';
import { describePlace } from '@/lib/shared/grid';
import { createRandom } from '@/lib/shared/random';
import { quaduloMachine } from '@/machines/quadulo';
import { KEYS, StillBoard } from './board';
import { GameScreen, type Snapshot, Tools } from './game-screen';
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

const EXAMPLE = openingOf([1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0, 0, 0, 0, 1, 1]);
const EXAMPLE_PICK = 5;

function Rules(): ReactElement {
  return (
    <>
      <p>
        Pick a <b>1</b>, then a <b>2</b>, a <b>3</b>, a <b>4</b> and a 1 again, for as long as you can. Each pick adds
        its number to its whole row and column.
      </p>
      <div className="grid h-32 grid-cols-[1fr_auto_1fr] items-center gap-1 roomy:h-36">
        <div className="[container-type:size] grid h-full place-items-center">
          <StillBoard position={EXAMPLE} tags={{ [EXAMPLE_PICK]: '' }} />
        </div>
        <span aria-hidden className="font-bold text-muted">
          +1
        </span>
        <div className="[container-type:size] grid h-full place-items-center">
          <StillBoard position={pick(EXAMPLE, EXAMPLE_PICK)} />
        </div>
      </div>
      <ul className="flex list-disc flex-col gap-1 pl-5">
        <li>A picked block turns grey, and is unavailable until you next pick a 1.</li>
        <li>
          A sum above the <b>limit</b> has the limit taken off: with a limit of 5, 4 + 3 makes 2. Purple blocks, 5 to 9,
          can never be picked.
        </li>
        <li>Every 16 blocks the level rises, and so does the limit, up to 9.</li>
        <li>The game is over when no available block holds the number you need.</li>
      </ul>
      <p>
        Point at a block, or hold a finger on it, to preview the move. Hint and Undo are free, but a helped game sets no
        high score.
      </p>
      <KeyList keys={KEYS} />
    </>
  );
}
