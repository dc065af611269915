'use client';

import { type ReactElement, useState } from 'react';
import { LinkProblem } from '@/components/alert';
import { Button } from '@/components/button';
import { Announcer, GameLayout } from '@/components/game-layout';
import { useFocusAfterChange } from '@/components/hooks';
import { Shell } from '@/components/shell/shell';
import { bannerFor, describeLasting, describeTurn } from '@/lib/quadulo/describe';
import { type Game, openingOf, positionOf } from '@/lib/quadulo/game';
import { CELLS, SIZE } from '@/lib/quadulo/rules';
import { describePlace } from '@/lib/shared/grid';
import { StillBoard } from './board';
import { GameScreen, Tools } from './game-screen';
import { randomGame, unfinishedGame } from './games';
import { Rules } from './rules';
import { Caption, Status } from './status';
import { type Snapshot, useQuadulo } from './use-quadulo';

export function Play(): ReactElement {
  const { snapshot, send, link } = useQuadulo();
  const { game, refused } = snapshot.context;
  const state = (['playing', 'over'] as const).find((name) => snapshot.matches(name));
  const problem = link?.kind === 'refused' ? link.error : undefined;
  useFocusAfterChange(problem, '[data-cell]');

  return (
    <Shell game="quadulo" state={state} activity={state === 'playing' ? 'playing' : 'between'} rules={<Rules />}>
      {game ? (
        <GameScreen
          game={game}
          snapshot={snapshot}
          send={send}
          remark={link?.kind === 'start' ? link.remark : undefined}
        />
      ) : (
        <Placeholder problem={problem} onStart={(next) => send({ type: 'START', game: next })} />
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
  onStart: (game: Game) => void;
}

/** The game's screen with no game on it, at the same size. */
export function Placeholder({ problem, onStart }: PlaceholderProps): ReactElement {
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
          <WaysOn onStart={onStart} />
        </LinkProblem>
      )}
    </GameLayout>
  );
}

function WaysOn({ onStart }: Pick<PlaceholderProps, 'onStart'>): ReactElement {
  const [canResume] = useState(() => unfinishedGame() !== undefined);
  return (
    <>
      {canResume && (
        <Button className="px-3" primary onClick={() => onStart(unfinishedGame() ?? randomGame())}>
          Resume
        </Button>
      )}
      <Button className="px-3" primary={!canResume} onClick={() => onStart(randomGame())}>
        New game
      </Button>
    </>
  );
}
